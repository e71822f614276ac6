"""Training metadata of the input columns, used to encode the raw cells of any table for prediction."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from gmdh_desktop.tables.parsing import keywords
from gmdh_desktop.tables.table import KINDS, Column
from gmdh_desktop.tables.units import append_unit, convert_units
from gmdh_engine.arrays import Floats, Ints
from gmdh_engine.errors import DataError
from gmdh_engine.i18n import make_text
from gmdh_engine.serializable import Serializable

UNKNOWN_CATEGORY = -2
SECONDS_PER_DAY = 86_400
_MAX_MEDIAN_SAMPLE_ROWS = 50_000
_CYRILLIC_TO_LATIN_HOMOGLYPHS = str.maketrans("авекмнорстухі", "abekmhopctyxi")
_BOOLEAN_KEYS = dict.fromkeys(keywords.YES_WORDS, "1.") | dict.fromkeys(keywords.NO_WORDS, "0.")


@dataclass(frozen=True)
class Feature(Serializable):
    """The training metadata of one input column.

    A raw value is the number itself, a date's days since 1970, or a category's index in `levels` (the base
    level, then by frequency; `UNKNOWN_CATEGORY` if absent from training), and NaN if missing. `typical` is
    the median or the base level. If `is_imputed`, a missing value is replaced by `typical`; otherwise the row
    has no prediction. In an imputed category, missing training values form an extra last level, "". Numbers
    are in `unit`, which is empty if unknown.
    """

    name: str
    kind: str
    minimum: float
    maximum: float
    typical: float
    levels: tuple[str, ...] = ()
    is_imputed: bool = False
    is_binary: bool = False
    unit: str = ""

    @property
    def label(self) -> str:
        return append_unit(self.name, self.unit)

    @property
    def ignores_case(self) -> bool:
        """Whether labels match case-insensitively: True unless two training levels differ only in case."""
        return len({level.lower() for level in self.levels}) == len(self.levels)

    def encode_column(self, column: Column) -> Floats:
        if self.kind == "category":
            labels, codes = factorize_column(column)
            missing_code = len(self.levels) - 1 if self.levels[-1] == "" else np.nan
            return np.array([*self._find_level_indices(labels), missing_code], dtype=np.float64)[codes]
        if column.kind != self.kind and not column.missing_mask.all():
            raise DataError(
                "wrong_kind",
                make_text(
                    "The model needs “{column}” to be a {needed} column, but here it is a {found} column.",
                    column=self.name,
                    needed=KINDS[self.kind],
                    found=KINDS[column.kind],
                ),
            )
        if (values := convert_units(convert_to_numbers(column), column.unit, self.unit)) is None:
            raise DataError(
                "wrong_unit",
                make_text(
                    "The model needs “{column}” in {needed}, but here it is in {found}. Convert the column.",
                    column=self.name,
                    needed=self.unit,
                    found=column.unit,
                ),
            )
        return values

    def _find_level_indices(self, labels: Sequence[str]) -> list[int]:
        """Return each label's index in `levels`, by the strictest key that matches exactly one level."""
        indices = [UNKNOWN_CATEGORY] * len(labels)
        for make_key in (str, _normalize_level, _simplify_level):
            if UNKNOWN_CATEGORY not in indices:
                break
            index_by_key: dict[str, int] = {}
            for index, key in enumerate(map(make_key, self.levels)):
                index_by_key[key] = UNKNOWN_CATEGORY if key in index_by_key else index
            indices = [
                index_by_key.get(make_key(label), index) if index == UNKNOWN_CATEGORY else index
                for label, index in zip(labels, indices, strict=True)
            ]
        return indices


def _normalize_level(label: str) -> str:
    """Return a key that is equal for equivalent spellings: 01 and 1, 1,5 and 1.5, TRUE and 1."""
    normalized = " ".join(keywords.normalize_text(label).split())
    if number_match := re.fullmatch(r"0*([0-9]+)(?:[.,]([0-9]*?)0*)?", normalized):
        return f"{number_match[1]}.{number_match[2] or ''}"
    if normalized in (*keywords.TRUE_WORDS, "doğru"):
        return "1."
    return "0." if normalized in (*keywords.FALSE_WORDS, "yanliş") else normalized


def _simplify_level(label: str) -> str:
    """Return a key without accents, quotes or word separators. Signs (A+, A-) and decimals are kept."""
    normalized = _normalize_level(label)
    if normalized in _BOOLEAN_KEYS.values() or normalized in _BOOLEAN_KEYS:
        return _BOOLEAN_KEYS.get(normalized, normalized)
    letters = "".join(c for c in unicodedata.normalize("NFKD", normalized) if not unicodedata.combining(c))
    letters = re.sub(r"[\"'‘’“”«»]", "", re.sub(r"[‐-―−]", "-", letters))
    letters = re.sub(r"(?<=[^\W\d])(?:[\s_.-]+(?=\w)|\.$)|(?<=\d)[\s_.-]+(?=[^\W\d])", "", letters)
    letters = re.sub(r"\s*([^\w\s])\s*", r"\1", letters)
    return letters.translate(_CYRILLIC_TO_LATIN_HOMOGLYPHS) or label


def convert_to_numbers(column: Column) -> Floats:
    """Return the numbers, days since 1970 or level codes of `column`, with NaN for missing values."""
    if column.kind == "number":
        return column.values
    unit = SECONDS_PER_DAY if column.kind == "date" else 1
    return np.where(column.missing_mask, np.nan, column.values.astype(np.int64) / unit)


def factorize_column(column: Column) -> tuple[tuple[str, ...], Ints]:
    """Return (unique labels, each row's index into them or -1 if missing) for a column of any kind."""
    if column.kind in ("category", "label"):
        return column.levels, column.values.astype(np.intp)
    unique_values, codes = np.unique(column.values, return_inverse=True)
    unique_values = unique_values[~np.isnan(unique_values)]
    codes[column.missing_mask] = -1
    if column.kind == "date":
        return tuple(np.datetime_as_string(unique_values, unit="auto").tolist()), codes
    return tuple(f"{value:.15g}" for value in unique_values.tolist()), codes


def format_epoch_days(days: float) -> str:
    return str(np.datetime_as_string(np.datetime64(round(days * SECONDS_PER_DAY), "s"), unit="auto"))


def is_checkbox_column(column: Column) -> bool:
    """Return whether `column` has one mark, such as x or 1, in some rows and is empty in the others."""
    if column.kind == "category":
        has_one_mark = (
            len(column.levels) == 1 and keywords.normalize_text(column.levels[0]) in keywords.CHECK_MARKS
        )
    else:
        samples = (column.values[:64], column.values)  # The first 64 values reject most columns early.
        has_one_mark = (
            column.kind == "number"
            and not column.invalid_texts
            and all(((sample == 1) | np.isnan(sample)).all() for sample in samples)
        )
    return bool(has_one_mark and 0 < np.count_nonzero(column.missing_mask) < len(column.values))


def fit_feature(
    column: Column,
    row_indices: Ints,
    impute: bool,
    keep_constant: bool = False,
    base_level: str | None = None,
) -> Feature | None:
    """Fit a `Feature` on `row_indices`, or return None if `column` is constant on them.

    `impute` enables the imputation of missing values. With `keep_constant`, constant numbers are kept.
    `base_level` becomes a category's first level, if it occurs.
    """
    values = column.values if len(row_indices) == len(column.values) else column.values[row_indices]
    if column.kind == "category":
        counts = np.bincount(values[values >= 0], minlength=len(column.levels))
        order = np.argsort(-counts, kind="stable")[: np.count_nonzero(counts)]
        levels = tuple(sorted((column.levels[code] for code in order), key=lambda level: level != base_level))
        # An empty cell often means "none", so it becomes its own level instead of the mode.
        levels += ("",) * bool(impute and counts.sum() < len(row_indices))
        return Feature(column.name, "category", 0, len(levels) - 1, 0, levels, impute) if levels[1:] else None

    numbers = convert_to_numbers(Column(column.name, column.kind, values))
    missing = np.isnan(numbers)
    if impute and 0 < np.count_nonzero(missing) < len(numbers) and is_checkbox_column(column):
        return Feature(column.name, "number", 0.0, 1.0, 0.0, is_imputed=True, is_binary=True)
    observed = numbers[~missing] if missing.any() else numbers
    if not len(observed):
        return None
    minimum, maximum = float(observed.min()), float(observed.max())
    if minimum == maximum and not keep_constant:
        return None
    if np.isinf([minimum, maximum]).any():
        raise DataError(
            "infinite",
            make_text(
                "“{column}” holds an infinite or vastly large value. Correct it or drop its row.",
                column=column.name,
            ),
        )
    sample = observed if impute else observed[:: len(observed) // _MAX_MEDIAN_SAMPLE_ROWS + 1]
    is_binary = all(((part == minimum) | (part == maximum)).all() for part in (observed[:64], observed))
    middle_indices = [(len(sample) - 1) // 2, len(sample) // 2]
    lower_median, upper_median = np.partition(sample, middle_indices)[
        middle_indices
    ].tolist()  # np.median is 10 times slower per call.
    typical = lower_median if is_binary else lower_median / 2 + upper_median / 2
    return Feature(
        column.name,
        column.kind,
        minimum,
        maximum,
        typical,
        is_imputed=impute,
        is_binary=is_binary,
        unit=column.unit,
    )
