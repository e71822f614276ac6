"""The file schema must cover the Python classes, and the decoder must check every field."""

from dataclasses import fields

import numpy as np
import pytest

from gmdh_desktop.projects import migrations
from gmdh_desktop.projects.decoding import _get_field_validators
from gmdh_desktop.projects.schema import STORED_TYPES, TYPES_BY_CLASS, TYPES_BY_NAME
from gmdh_engine.serializable import Serializable


def list_leaf_classes(base):
    subclasses = [subclass for subclass in base.__subclasses__() if subclass.__module__.startswith("gmdh_")]
    return [leaf for subclass in subclasses for leaf in list_leaf_classes(subclass)] or [base]


def test_every_serializable_class_is_declared_once():
    assert [leaf for leaf in list_leaf_classes(Serializable) if leaf not in TYPES_BY_CLASS] == []
    assert len(TYPES_BY_NAME) == len(TYPES_BY_CLASS) == len(STORED_TYPES)


@pytest.mark.parametrize("name", TYPES_BY_NAME)
def test_every_field_is_declared_and_type_checked(name):
    stored_type = TYPES_BY_NAME[name]
    assert sorted(stored_type.attributes.values()) == sorted(f.name for f in fields(stored_type.python_class))
    assert [field for field, is_valid in _get_field_validators(name).items() if is_valid(object())] == []


def test_array_fields_are_checked_by_dtype():
    is_valid = _get_field_validators("LinearModel")["coefficients"]
    assert is_valid(np.zeros(2))
    assert not is_valid(np.array(["a", "b"]))
    assert not is_valid((0.0, 1.0))


@pytest.mark.parametrize(("version", "expected"), [(1, "ab"), (2, "b"), (3, "")])
def test_migrations_run_in_order_from_the_stored_version(monkeypatch, version, expected):
    steps = [lambda index, letter=letter: index | {"log": index["log"] + letter} for letter in "ab"]
    monkeypatch.setattr(migrations, "MIGRATIONS", steps)
    assert migrations.migrate_index({"version": version, "log": ""})["log"] == expected
