"""The arithmetic test of whether rows aggregate other rows.

Evidence is measured in bits: the base-2 logarithm of the odds against a match by coincidence.
"""

from collections import Counter
from collections.abc import Callable, Sequence

import numpy as np

from gmdh_engine.arrays import Floats, Ints, Mask

_MIN_MATCHED_FRACTION = 0.8
_MIN_INFORMATIVE_FRACTION = 0.4
_MAX_BITS_PER_VALUE = 12
# The evidence required for rows that a label, an empty cell or a blank row marks, and for unmarked ones.
_MIN_GROUP_BITS = {True: 10, False: 20}
_MIN_EDGE_BITS = {True: 6, False: 12}
_MIN_BOUNDED_GROUPS = 8
_MAX_EDGE_ROWS = 12
_MIN_DATA_ROWS = 4
_MAX_DESIGN_LEVELS = 5
_SAMPLE_SIZE = 1_000


def estimate_resolution(values: Floats) -> float:
    """Return the largest power of ten, at most 1, of which the first `values` are multiples."""
    sample = values[:_SAMPLE_SIZE]
    for decimal_count in range(10):
        scaled = sample * 10.0**decimal_count
        if not (np.abs(scaled - np.rint(scaled)) > 1e-12 * np.abs(scaled)).any():
            return 10.0**-decimal_count
    return 1e-10


def compute_sum_tolerance(totals: Floats, term_counts: Ints, resolution: float) -> Floats:
    """Return the difference that the rounding of the terms explains."""
    magnitudes = np.abs(totals)
    return np.minimum(resolution * (term_counts + 1) / 2, 0.005 * magnitudes) + 1e-9 * magnitudes


def is_group_aggregate(
    measures: Sequence[Floats],
    candidate_mask: Mask,
    groups: Ints,
    is_marked: bool,
    is_named_total: bool = False,
) -> bool:
    """Return whether each row in `candidate_mask` holds the sums or means of the other rows of its group.

    A price or rate in such a row is a weighted mean, which only has to lie within the group's range.
    That suffices for rows that `is_named_total`.
    """
    column_counts, bits = Counter[str](), dict.fromkeys(("sum", "mean", "bounded", "other", "empty"), 0.0)
    for values in measures:
        relation, column_bits = _compare_with_groups(values, candidate_mask, groups, is_marked)
        column_counts[relation] += 1
        bits[relation] += column_bits
    matched_count = column_counts["sum"] + column_counts["mean"]
    if bits["sum"] >= _MIN_GROUP_BITS[is_marked]:
        return matched_count + is_marked > column_counts["other"]
    if bits["mean"] >= _MIN_GROUP_BITS[is_marked]:
        return matched_count > column_counts["bounded"] + column_counts["other"]
    # Almost any row lies within the range of a large group, so every group must have exactly one such row.
    has_one_per_group = (np.bincount(groups[candidate_mask], minlength=groups.max()) == 1).mean() > 0.9
    has_many_groups = bits["bounded"] >= _MIN_BOUNDED_GROUPS * max(column_counts["bounded"], 1)
    is_regular = np.bincount(groups).max() <= 1.5 * len(groups) / np.count_nonzero(candidate_mask)
    return bool(
        is_named_total and not column_counts["other"] and has_one_per_group and has_many_groups and is_regular
    )


def _compare_with_groups(
    values: Floats, candidate_mask: Mask, groups: Ints, is_marked: bool
) -> tuple[str, float]:
    """Return how the candidates' `values` relate to their groups, and the evidence in bits."""
    member_mask, group_count = ~candidate_mask & ~np.isnan(values), int(groups.max()) + 1
    members, member_groups = values[member_mask], groups[member_mask]
    counts = np.bincount(member_groups, minlength=group_count)
    comparable_mask = candidate_mask & ~np.isnan(values) & (counts[groups] > 0)
    if 2 * np.count_nonzero(comparable_mask) <= np.count_nonzero(candidate_mask):
        return "empty", 0
    totals, total_groups = values[comparable_mask], groups[comparable_mask]
    lows, highs = np.full(group_count, np.inf), np.full(group_count, -np.inf)
    np.minimum.at(lows, member_groups, members)
    np.maximum.at(highs, member_groups, members)
    sums = np.bincount(member_groups, members, group_count)[total_groups]
    counts, lows, highs = counts[total_groups], lows[total_groups], highs[total_groups]
    if ((lows == totals) & (highs == totals)).all():
        return "empty", 0
    # A group of one row is matched by any repeated value.
    if (is_informative := (counts > 1) & (totals != 0)).mean() < _MIN_INFORMATIVE_FRACTION:
        return "other", 0
    totals, sums, counts = totals[is_informative], sums[is_informative], counts[is_informative]
    lows, highs = lows[is_informative], highs[is_informative]

    def count_bits(errors: Floats, scales: Floats, evidence_mask: Mask) -> float:
        # A value that repeats, as in the doses 10, 20 and 30 of every block, is evidence only once.
        _, indices = np.unique(totals[evidence_mask], return_index=True)
        ratios = (scales / errors)[evidence_mask][indices]
        return float(np.log2(np.clip(ratios, 1, 2**_MAX_BITS_PER_VALUE)).sum())

    resolution, errors = estimate_resolution(members), np.abs(sums - totals)
    matches = errors <= compute_sum_tolerance(totals, counts, resolution)
    if matches.mean() >= _MIN_MATCHED_FRACTION:
        scales = np.abs(totals) / np.sqrt(counts)
        return "sum", count_bits(np.maximum(errors, resolution), scales, matches)
    resolution, errors = estimate_resolution(totals), np.abs(sums / counts - totals)
    matches = errors <= 0.51 * max(resolution, estimate_resolution(members)) + 1e-9 * np.abs(totals)
    if matches.mean() >= _MIN_MATCHED_FRACTION:
        # The middle one of three evenly spaced levels is the mean of the other two.
        evidence_mask = matches & (counts > (1 if is_marked else 2))
        return "mean", count_bits(2 * np.maximum(errors, resolution), highs - lows, evidence_mask)
    if ((lows <= totals) & (totals <= highs)).mean() >= _MIN_MATCHED_FRACTION:
        return "bounded", float(np.count_nonzero((lows < totals) & (totals < highs)))
    return "other", 0


def count_trailing_statistic_rows(measures: Sequence[Floats], is_marked: Callable[[int], bool]) -> int:
    """Return the number of last rows of which each holds one statistic of the rows above them all.

    `is_marked` tells, for a number of rows, whether the layout sets those rows apart.
    """
    max_count = min(_MAX_EDGE_ROWS, len(measures[0]) - _MIN_DATA_ROWS)
    if max_count < 1:
        return 0
    columns = [_EdgeColumn(values, max_count) for values in measures]
    for row_count in range(max_count, 0, -1):
        bits_by_statistic: dict[str, float] = {}
        unmatched_count = 0
        for offset in range(row_count):
            matches = _match_statistics(columns, row_count, offset)
            if name := max(
                matches.keys() - bits_by_statistic.keys(), key=lambda key: (matches[key], key), default=""
            ):
                bits_by_statistic[name] = matches[name]
            # A row with a statistic that is not computed here, such as a quartile, may follow the first.
            unmatched_count += (not name) * (1 if offset else row_count)
            if 2 * unmatched_count >= row_count:
                break
        else:
            has_mark = is_marked(row_count)
            min_bits = _MIN_EDGE_BITS[has_mark] if has_mark or len(columns) > 1 else _MIN_GROUP_BITS[False]
            if sum(bits_by_statistic.values()) >= min_bits and (has_mark or not unmatched_count):
                return row_count
    return 0


def _match_statistics(columns: Sequence[_EdgeColumn], row_count: int, offset: int) -> dict[str, float]:
    """Return the bits for each statistic that fits the row at `offset` in the last `row_count`."""
    filled_columns = [column for column in columns if not np.isnan(column.tail[offset - row_count])]
    match_counts, bits = Counter[str](), dict[str, float]()
    for index, column in enumerate(filled_columns):
        for name, column_bits in column.match(row_count, offset).items():
            match_counts[name] += 1
            bits[name] = bits.get(name, 0) + column_bits
        if 4 * (index + 1 - max(match_counts.values(), default=0)) > len(filled_columns):
            return {}
    return {name: bits[name] for name, count in match_counts.items() if 4 * count >= 3 * len(filled_columns)}


class _EdgeColumn:
    """Computes the statistics of a column without its last rows, in constant time for any number of them."""

    def __init__(self, values: Floats, max_tail_length: int) -> None:
        self._sample = values[:_SAMPLE_SIZE]
        self._body, self.tail = values[:-max_tail_length], values[-max_tail_length:]
        self._moments: tuple[int, np.float64, np.float64, np.float64, np.float64] | None = None

    def match(self, row_count: int, offset: int) -> dict[str, float]:
        """Return the bits of evidence for each statistic that equals the value at `offset`."""
        value, statistics = self.tail[offset - row_count], self._compute_statistics(row_count)
        tolerance = 0.51 * estimate_resolution(np.array([value])) + 1e-9 * abs(value)
        matches = {}
        for name, candidates in statistics.items():
            if any(abs(value - candidate) <= tolerance for candidate in candidates):
                scale = max(statistics["deviation"][0], abs(value - statistics["mean"][0]))
                # The centre point of a designed experiment is the mean of its few levels.
                is_uninformative = name in ("min", "max", "median", "count") or (
                    name == "mean" and len(np.unique(self._sample[:-row_count])) <= _MAX_DESIGN_LEVELS
                )
                if tolerance > 0.1 * abs(value) and name != "mean":
                    is_uninformative = True
                matches[name] = 0 if is_uninformative else float(np.log2(max(scale / tolerance, 1)))
        return matches

    def _compute_statistics(self, row_count: int) -> dict[str, tuple[float, ...]]:
        if self._moments is None:
            body = self._body[~np.isnan(self._body)]
            low, high = body.min(initial=np.inf), body.max(initial=-np.inf)
            self._moments = (len(body), body.sum(), np.einsum("i,i", body, body), low, high)
        rest = self.tail[:-row_count][~np.isnan(self.tail[:-row_count])]
        count, total, square_sum, low, high = self._moments
        count, total, square_sum = count + len(rest), total + rest.sum(), square_sum + rest @ rest
        if count < _MIN_DATA_ROWS:
            return {}
        mean = total / count
        variances = tuple(max(square_sum - total * mean, 0) / divisor for divisor in (count - 1, count))
        deviation = variances[0] ** 0.5
        statistics = {
            "mean": (mean,),
            "deviation": (deviation, variances[1] ** 0.5),
            "variance": variances,
            "error": (deviation / count**0.5,),
            "variation": (deviation / mean, 100 * deviation / mean),
            # Each level of subtotals among the rows repeats the grand total once.
            "sum": (total, total / 2, total / 3) if count > 2 * _MIN_DATA_ROWS else (total,),
            "count": (count,),
            "min": (rest.min(initial=low),),
            "max": (rest.max(initial=high),),
        }
        if count <= _SAMPLE_SIZE:
            statistics["median"] = (np.nanmedian(np.append(self._body, rest)),)
        return statistics
