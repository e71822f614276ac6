"""Factorization of text columns into levels, with spelling variants merged."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

import numpy as np
from numpy.typing import NDArray

from gmdh_desktop.tables.parsing import keywords, string_buffers
from gmdh_desktop.tables.parsing.cells import ColumnChunk, convert_full_width, iter_chunk_spans
from gmdh_engine.arrays import Ints
from gmdh_engine.monitor import Monitor

_BATCH_SIZE = 20_000
# Spreadsheets and this application's export prefix such text with an apostrophe to prevent evaluation.
_ESCAPED_FORMULA_PREFIXES = ("'=", "'+", "'-", "'@")
# Grades (A, a) and genotypes (AAbb, Aabb) differ only in case.
_CASE_SENSITIVE = re.compile(r".|(?:(.)\1)+")
_DIGITS = re.compile(r"[0-9]{1,20}")


@dataclass(frozen=True)
class Levels:
    """`codes` are indices into `names`, or -1. `merged_variants` are the spellings replaced by another."""

    codes: NDArray[np.int32]
    names: tuple[str, ...]
    merged_variants: tuple[str, ...] = ()


def factorize_chunks(chunks: Sequence[ColumnChunk], monitor: Monitor) -> Levels:
    """Return the distinct raw texts as levels, in order of first occurrence."""
    row_count = sum(chunk.size for chunk in chunks)
    if _is_unique(chunks, monitor):
        names: list[str] = []
        for chunk in chunks:
            monitor.raise_if_cancelled()
            names += chunk.to_texts()
        return Levels(np.arange(row_count, dtype=np.int32), tuple(names))
    codes = np.empty(row_count, np.int32)
    code_by_text: dict[str, int] = defaultdict(count().__next__)
    for span, chunk in iter_chunk_spans(chunks):
        monitor.raise_if_cancelled()
        texts, indices = chunk.factorize_texts()
        codes[span] = np.fromiter(map(code_by_text.__getitem__, texts), np.int32, len(texts))[indices]
    return Levels(codes, tuple(code_by_text))


def _is_unique(chunks: Sequence[ColumnChunk], monitor: Monitor) -> bool:
    """Return True if hashing proves all cells distinct, which avoids a slow dictionary of identifiers."""
    hashes: list[string_buffers.UInt64Array] = []
    for chunk in chunks:
        monitor.raise_if_cancelled()
        chunk_hashes = string_buffers.hash_cells(chunk.text) if chunk.text and chunk.numbers is None else None
        if chunk_hashes is None or _has_duplicates(chunk_hashes):
            return False
        hashes.append(chunk_hashes)
    return not _has_duplicates(np.concatenate(hashes))


def _has_duplicates(hashes: string_buffers.UInt64Array) -> bool:
    return not np.diff(np.sort(hashes)).all()


def normalize_levels(raw_levels: Levels, as_category: bool, monitor: Monitor) -> Levels:
    """Remove missing-value markers and outer whitespace from `raw_levels`.

    With `as_category`, the levels are sorted, so that their order is independent of the row order.
    """
    batches, is_normalized = [], True
    for start in range(0, len(raw_levels.names), _BATCH_SIZE):
        monitor.raise_if_cancelled()
        names = list(raw_levels.names[start : start + _BATCH_SIZE])
        batches.append(_normalize_texts(names))
        is_normalized = is_normalized and batches[-1] == names
    missing_markers = _find_missing_markers(batches)
    canonical_names = {}
    if as_category and len(batches) == 1:
        canonical_names = _map_spelling_variants(batches[0], np.bincount(raw_levels.codes).tolist())
    if not as_category and not missing_markers and is_normalized:
        return raw_levels
    names, indices = _factorize_batches(
        batches, canonical_names | dict.fromkeys(missing_markers, ""), monitor
    )
    if as_category:
        sort_keys = [(_make_natural_sort_key(name), name) for name in names] if len(batches) == 1 else names
        order = sorted(range(len(names)), key=sort_keys.__getitem__)
        names, indices = [names[index] for index in order], np.append(np.argsort(order), -1)[indices]
    merged_variants = sorted(
        text for text, name in canonical_names.items() if name not in ("TRUE", "FALSE", *missing_markers)
    )
    return Levels(indices.astype(np.int32)[raw_levels.codes], tuple(names), tuple(merged_variants))


def _factorize_batches(
    batches: list[list[str]], replacements: dict[str, str], monitor: Monitor
) -> tuple[list[str], Ints]:
    """Return the distinct texts in order of first occurrence, and each text's index into them.

    The index is -1 for a text that `replacements` maps to "".
    """
    code_by_text: dict[str, int] = defaultdict(count().__next__, {"": -1})
    indices = []
    for batch in batches:
        monitor.raise_if_cancelled()
        indices.append(
            np.fromiter(
                map(code_by_text.__getitem__, map(replacements.get, batch, batch, strict=True)), np.intp
            )
        )
    return list(code_by_text)[1:], np.concatenate(indices)


def _normalize_texts(texts: Sequence[str]) -> list[str]:
    normalized, joined = list(map(str.strip, texts)), "\0".join(texts)
    if not unicodedata.is_normalized("NFC", joined):
        normalized = [unicodedata.normalize("NFC", text) for text in normalized]
    return (
        [text[1:] if text.startswith(_ESCAPED_FORMULA_PREFIXES) else text for text in normalized]
        if "'" in joined
        else normalized
    )


def _can_contain_missing(batch: list[str]) -> bool:
    joined = "\0".join(batch)
    return (
        "#" in joined
        or ":" in joined
        or not keywords.MISSING_MARKERS.isdisjoint(joined.casefold().split("\0"))
    )


def _find_missing_markers(batches: list[list[str]]) -> set[str]:
    """Return the missing-value markers in `batches`, except those that other levels show to be values."""
    candidates = (
        text
        for batch in filter(_can_contain_missing, batches)
        for text in batch
        if text.casefold() in keywords.MISSING_MARKERS or text[:1] in ("#", ":") or text[-4:-3] == ":"
    )
    missing_markers = set(filter(keywords.is_missing_marker, candidates))
    other_levels = [text for text in batches[0] if text not in missing_markers]
    if "+" in other_levels:
        missing_markers -= {"-", "--", "–", "−"}
    if len(other_levels) > 2 and all(len(text) <= 2 and text.isalpha() for text in other_levels):
        # "Na" is sodium among elements; "NA" is North America or Namibia among codes.
        missing_markers -= (
            {"NA"} if all(len(text) == 2 and text.isupper() for text in other_levels) else {"Na"}
        )
    return missing_markers


def _map_spelling_variants(texts: list[str], counts: list[int]) -> dict[str, str]:
    """Map each variant of a text to the most frequent spelling.

    Variants differ in case, width, whitespace or a trailing period, or are synonyms in a yes-or-no column.
    """
    is_yes_or_no = all(
        keywords.normalize_text(text) in keywords.YES_WORDS | keywords.NO_WORDS | keywords.MISSING_MARKERS
        for text in texts
    )
    variants: dict[str, dict[str, int]] = defaultdict(lambda: defaultdict(int))
    for text, row_count in zip(texts, counts, strict=True):
        key = " ".join(keywords.normalize_text(convert_full_width(text)).split())
        if key.endswith(".") and key[-3:-1].isalpha():
            key = key[:-1]
        if is_yes_or_no and key not in keywords.MISSING_MARKERS:
            key = "yes" if key in keywords.YES_WORDS else "no"
        elif not (text.isupper() or text[1:].islower() or text.istitle()) or _CASE_SENSITIVE.fullmatch(key):
            key = "\0" + convert_full_width(text)  # The prefix separates exact keys from case-folded ones.
        variants[key][text] += row_count
    canonical_names: dict[str, str] = {}
    for key, variant_counts in variants.items():
        name = min(variant_counts, key=lambda text: (-variant_counts[text], text))
        name = "TRUE" if key in keywords.TRUE_WORDS else "FALSE" if key in keywords.FALSE_WORDS else name
        canonical_names |= {text: name for text in variant_counts if text != name}
    return canonical_names


def _make_natural_sort_key(text: str) -> str:
    """Return a case-insensitive key that sorts “plot 2” before “plot 10”."""
    return _DIGITS.sub(lambda digits: digits[0].zfill(20), text.casefold())
