import pytest


@pytest.fixture
def disable_laws(monkeypatch):
    """Skip the search for a law, so that Automatic returns its approximation."""
    monkeypatch.setattr("gmdh_engine.auto.method.should_search_laws", lambda *_: False)
