"""The base class of all objects that a project file can store."""

from dataclasses import dataclass


@dataclass(frozen=True, eq=False)
class Serializable:
    """A frozen dataclass whose fields are numbers, strings, None, tuples, arrays or other serializables.

    A field may also be a dict of those.

    Subclasses that hold arrays are declared with `eq=False`.
    """
