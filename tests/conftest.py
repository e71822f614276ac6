import os

import pytest

from gmdh_engine.i18n import Language, activate_language

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")


@pytest.fixture(autouse=True)
def language_reset():
    yield
    activate_language(Language())
