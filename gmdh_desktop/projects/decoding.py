"""Deserialization from JSON. Only the types of the schema are built, and each field is type-checked."""

import math
import zipfile
from collections.abc import Callable
from functools import cache
from typing import Any, Literal, TypeAliasType, Union, get_args, get_origin, get_type_hints

import numpy as np
from numpy.typing import NDArray

from gmdh_desktop.projects.encoding import CHUNK_BYTES
from gmdh_desktop.projects.schema import TYPES_BY_NAME
from gmdh_engine.i18n import TranslatableText, make_text
from gmdh_engine.monitor import Monitor

_SUPPORTED_DTYPE_KINDS = "biufMU"
_PRIMITIVE_TYPES = frozenset({str, int, float, bool, type(None)})


class UnknownNameError(ValueError):
    """The file has a type or field that the schema does not declare."""


class Decoder:
    def __init__(self, archive: zipfile.ZipFile, tables: list[Any], monitor: Monitor) -> None:
        self._archive = archive
        self._monitor = monitor
        self._arrays: dict[str, NDArray[Any]] = {}
        self._tables: list[Any] = []
        for table in tables:
            self._tables.append(self.decode(table))

    def decode(self, data: Any) -> Any:
        match data:
            case list():
                return tuple(data if _PRIMITIVE_TYPES.issuperset(map(type, data)) else map(self.decode, data))
            case {"record": name, "fields": values}:
                return _build_record(name, {field: self.decode(value) for field, value in values.items()})
            case {"map": pairs}:
                return {self.decode(key): self.decode(value) for key, value in pairs}
            case {"table": table_index}:
                return self._tables[table_index]
            case {"array": name, "type": dtype, "shape": shape}:
                if name not in self._arrays:
                    self._arrays[name] = self._read_array(name, np.dtype(dtype), shape)
                return self._arrays[name]
            case dict():
                raise ValueError(f"Unknown entry with keys {sorted(data)}")
        return data

    def _read_array(self, name: str, dtype: np.dtype[Any], shape: list[int]) -> NDArray[Any]:
        size = self._archive.getinfo(name).file_size
        if dtype.kind not in _SUPPORTED_DTYPE_KINDS or math.prod(shape) * dtype.itemsize != size:
            raise ValueError(
                f"Array {name!r}: dtype {dtype} with shape {shape} is unsupported or is not {size} bytes"
            )
        data = np.empty(size, np.uint8)
        with self._archive.open(name) as file:
            for start in range(0, size, CHUNK_BYTES):
                self._monitor.raise_if_cancelled()
                self._monitor.report(make_text("Opening the project"))
                data[start : start + CHUNK_BYTES] = np.frombuffer(file.read(CHUNK_BYTES), np.uint8)
        return data.view(dtype).reshape(shape)


def _build_record(name: str, values: dict[str, Any]) -> Any:
    stored_type = TYPES_BY_NAME.get(name)
    if stored_type is None or not values.keys() <= stored_type.attributes.keys():
        raise UnknownNameError(f"The schema has no type {name!r} with the fields {sorted(values)}")
    validators = _get_field_validators(name)
    if invalid_fields := [field for field, value in values.items() if not validators[field](value)]:
        raise TypeError(f"{name}.{invalid_fields[0]} has the wrong type")
    record = stored_type.python_class(
        **{stored_type.attributes[field]: value for field, value in values.items()}
    )
    if isinstance(record, TranslatableText):
        str(record)  # Fail on an invalid template now instead of later in the GUI.
    return record


@cache
def _get_field_validators(name: str) -> dict[str, Callable[[Any], bool]]:
    stored_type = TYPES_BY_NAME[name]
    hints = get_type_hints(stored_type.python_class)
    return {
        field: _make_type_validator(hints[attribute]) for field, attribute in stored_type.attributes.items()
    }


def _make_type_validator(hint: Any) -> Callable[[Any], bool]:
    origin, arguments = get_origin(hint) or hint, get_args(hint)
    if isinstance(origin, TypeAliasType):
        return _make_type_validator(origin.__value__[arguments] if arguments else origin.__value__)
    if origin is np.ndarray:
        (scalar_type,) = get_args(arguments[1])
        # Compared by kind, as the width of `np.intp` depends on the platform that saved the file.
        kinds = _SUPPORTED_DTYPE_KINDS if scalar_type is Any else np.dtype(scalar_type).kind
        return lambda value: isinstance(value, np.ndarray) and value.dtype.kind in kinds
    if origin is Union:
        member_validators = [_make_type_validator(member_type) for member_type in arguments]
        return lambda value: any(validator(value) for validator in member_validators)
    if origin is Literal:
        return lambda value: value in arguments
    if origin is tuple and arguments[-1:] == (...,):
        is_valid_item = _make_type_validator(arguments[0])
        return lambda value: isinstance(value, tuple) and all(map(is_valid_item, value))
    if origin is tuple and arguments:
        item_validators = [_make_type_validator(argument) for argument in arguments]
        return lambda value: (
            isinstance(value, tuple) and all(c(v) for c, v in zip(item_validators, value, strict=True))
        )
    if origin is dict and arguments:
        is_valid_key, is_valid_item = map(_make_type_validator, arguments)
        return lambda value: (
            isinstance(value, dict) and all(is_valid_key(k) and is_valid_item(v) for k, v in value.items())
        )
    if origin is Any:
        return lambda value: True
    if not isinstance(origin, type):
        raise NotImplementedError(f"No validator exists for the annotation {hint!r}")
    accepted_types = (int, float) if origin is float else origin
    return lambda value: isinstance(value, accepted_types)
