"""Vectorized operations on buffers of NUL-separated cells, without a Python object per cell."""

from collections import defaultdict
from itertools import count

import numpy as np
from numpy.typing import NDArray

from gmdh_engine.arrays import Ints, Mask

type ByteMatrix = NDArray[np.uint8]
type UInt64Array = NDArray[np.uint64]

_MIN_HASHED_CELLS = 600
_MAX_HASHED_LENGTH = 96
_PREFIX_MASKS = np.array([256**length - 1 for length in range(9)], np.uint64)
_HASH_MULTIPLIER = 0x9E3779B97F4A7C15


def find_offsets(buffer: bytes) -> Ints:
    """Return the start offset of each cell, followed by `len(buffer) + 1`."""
    nul_mask: Mask = np.frombuffer(b"\0" + buffer + b"\0", np.uint8) == 0
    return nul_mask.nonzero()[0]


def to_byte_matrix(buffer: bytes, width: int) -> ByteMatrix:
    """Return `width` bytes per cell. The row of a shorter cell continues with the bytes that follow it."""
    windows = np.ndarray(len(buffer) + 1, f"V{width}", buffer + bytes(width), strides=(1,))
    matrix: ByteMatrix = windows[find_offsets(buffer)[:-1]].view(np.uint8).reshape(-1, width)
    return matrix


def parse_integers(digits: ByteMatrix) -> Ints:
    """Return the integer that each row of ASCII `digits` spells."""
    integers = np.zeros(len(digits), np.intp)
    for digit in digits.T:
        integers = integers * 10 + (digit - ord("0"))
    return integers


def pack_padded(cells: NDArray[np.bytes_]) -> bytes | None:
    """Pack fixed-width `cells` into a buffer. Return None if one fills the width and may be truncated."""
    padded = np.ascontiguousarray(cells).view(np.uint8).reshape(len(cells), -1)
    if padded[:, -1].any():
        return None
    keep_mask: Mask = padded != 0
    keep_mask[:, -1] = True
    return padded[keep_mask][:-1].tobytes()


def factorize(buffer: bytes, cell_count: int) -> tuple[bytes, Ints]:
    """Return a buffer of the distinct cells in order of first occurrence, and each cell's index into it."""
    if cell_count >= _MIN_HASHED_CELLS and (words := _split_into_words(buffer)):
        hashes = _hash_words(words)
        sorted_hashes = np.sort(hashes)
        groups = sorted_hashes[np.append(True, sorted_hashes[1:] != sorted_hashes[:-1])].searchsorted(hashes)
        first_indices = np.full(groups.max() + 1, cell_count)
        np.minimum.at(first_indices, groups, np.arange(cell_count))
        if all((word[first_indices][groups] == word).all() for word in words):
            order = first_indices.argsort()
            padded = np.zeros((len(first_indices), len(words) + 1), "<u8")
            padded[:, :-1] = np.transpose([word[first_indices[order]] for word in words])
            return pack_padded(padded.view(f"S{padded[0].nbytes}")) or b"", order.argsort()[groups]
    code_by_cell: dict[bytes, int] = defaultdict(count().__next__)
    codes = np.fromiter(map(code_by_cell.__getitem__, buffer.split(b"\0")), np.intp, cell_count)
    return b"\0".join(code_by_cell), codes


def hash_cells(buffer: bytes) -> UInt64Array | None:
    """Return a hash per cell, comparable across buffers, or None if one exceeds `_MAX_HASHED_LENGTH`."""
    return _hash_words(words) if (words := _split_into_words(buffer)) else None


def _split_into_words(buffer: bytes) -> list[UInt64Array]:
    """Split every cell into zero-padded 64-bit words, and return one array per word position."""
    offsets = find_offsets(buffer)
    lengths = np.diff(offsets) - 1
    if (max_length := int(lengths.max())) > _MAX_HASHED_LENGTH:
        return []
    windows = np.ndarray(len(buffer) + max_length + 1, "<u8", buffer + bytes(max_length + 8), strides=(1,))
    return [
        windows[start:][offsets[:-1]] & _PREFIX_MASKS.take(lengths - start, mode="clip")
        for start in range(0, max_length, 8)
    ]


def _hash_words(words: list[UInt64Array]) -> UInt64Array:
    hashes = words[-1]
    for word in reversed(words[:-1]):
        hashes = hashes * np.uint64(_HASH_MULTIPLIER)
        hashes = (hashes ^ (hashes >> np.uint64(29))) + word
    return hashes
