"""Serialization to JSON. Arrays become separate archive members, and a shared table is stored once."""

import json
import zipfile
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gmdh_desktop.projects.schema import TYPES_BY_CLASS
from gmdh_desktop.tables.table import Table
from gmdh_engine.i18n import make_text
from gmdh_engine.monitor import Monitor
from gmdh_engine.serializable import Serializable

CHUNK_BYTES = 2**22
# Compressing measured data saves little space and is 30 times slower than storing it uncompressed.
_MAX_COMPRESSED_ARRAY_BYTES = 2**16


class Encoder:
    def __init__(self, archive: zipfile.ZipFile, monitor: Monitor) -> None:
        self._tables: list[Any] = []
        self._archive = archive
        self._monitor = monitor
        self._references: dict[object, Any] = {}

    def serialize(self, index: dict[str, Any]) -> str:
        """Return `index` as JSON, with the tables that it references appended under the key "tables"."""
        return json.dumps(index | {"tables": self._tables}, default=self._encode, separators=(",", ":"))

    def _encode(self, value: Any) -> Any:
        if isinstance(value, np.generic):
            return value.item()
        if isinstance(value, np.ndarray | Table):
            # Most columns have an empty array of invalid cells; equal empty arrays share one archive member.
            key = id(value) if isinstance(value, Table) or value.size else (value.dtype, value.shape)
            if key not in self._references:
                self._references[key] = (
                    self._encode_table(value) if isinstance(value, Table) else self._write_array(value)
                )
            return self._references[key]
        return self._encode_record(value)

    def _encode_record(self, record: Serializable) -> Any:
        if (stored_type := TYPES_BY_CLASS.get(type(record))) is None:
            raise TypeError(f"Type {type(record).__name__} is not declared in the project file schema")
        values = {}
        for field_name, attribute in stored_type.attributes.items():
            value = getattr(record, attribute)
            values[field_name] = {"map": list(value.items())} if isinstance(value, dict) else value
        return {"record": stored_type.name, "fields": values}

    def _encode_table(self, table: Table) -> Any:
        record = self._encode_record(table)
        # The decoder reads the tables in order, so one that `table` refers to is appended first.
        record["fields"] = {
            name: self._encode(value) if isinstance(value, Table) else value
            for name, value in record["fields"].items()
        }
        self._tables.append(record)
        return {"table": len(self._tables) - 1}

    def _write_array(self, array: NDArray[Any]) -> Any:
        if array.dtype.hasobject:
            raise TypeError("Cannot serialize an array with dtype object")
        member = zipfile.ZipInfo(f"arrays/{len(self._archive.filelist)}")
        member.compress_type = (
            zipfile.ZIP_DEFLATED if array.nbytes <= _MAX_COMPRESSED_ARRAY_BYTES else zipfile.ZIP_STORED
        )
        member.file_size = array.nbytes
        data = np.ascontiguousarray(array).reshape(-1).view(np.uint8)
        with self._archive.open(member, "w") as file:
            for start in range(0, len(data), CHUNK_BYTES):
                self._monitor.raise_if_cancelled()
                self._monitor.report(make_text("Saving"))
                file.write(data[start : start + CHUNK_BYTES].data)
        return {"array": member.filename, "type": array.dtype.str, "shape": array.shape}
