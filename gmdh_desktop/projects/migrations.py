"""Upgrades of a project's JSON index from older format versions."""

from collections.abc import Callable
from typing import Any

type Index = dict[str, Any]

# `MIGRATIONS[n]` turns an index of version n + 1 into one of version n + 2. It uses stored names only.
MIGRATIONS: tuple[Callable[[Index], Index], ...] = ()
FORMAT_VERSION = len(MIGRATIONS) + 1


def migrate_index(index: Index) -> Index:
    """Return `index` upgraded to `FORMAT_VERSION`."""
    if index["version"] < 1:
        raise ValueError(f"Format version {index['version']} does not exist")
    for migrate in MIGRATIONS[index["version"] - 1 :]:
        index = migrate(index)
    return index
