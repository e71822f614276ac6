"""The schema entry of one stored type."""

from collections.abc import Mapping
from dataclasses import dataclass

from gmdh_engine.serializable import Serializable


@dataclass(frozen=True)
class StoredType:
    """`attributes` maps each stored field name to the attribute of `python_class` that holds its value."""

    name: str
    python_class: type[Serializable]
    attributes: Mapping[str, str]


def declare_type(name: str, python_class: type[Serializable], field_names: str = "") -> StoredType:
    """Declare a type. `field_names` is a space-separated list of `name` or `stored_name=attribute`."""
    pairs = (entry.split("=") for entry in field_names.split())
    return StoredType(name, python_class, {pair[0]: pair[-1] for pair in pairs})
