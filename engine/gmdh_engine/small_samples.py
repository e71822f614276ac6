"""The penalty on a model's size, and its form for tables too small to split, such as designed experiments.

That is the multiple-stage false discovery rate penalty of Benjamini and Gavrilov (2009), with F quantiles in
place of normal ones. The first term must stand out among all candidates, so noise rarely gives a model. Each
selected term lowers the threshold for the next, so a surface on which most terms matter keeps them.
"""

import math
from functools import lru_cache

import numpy as np
import scipy

# The false discovery rate, and a factor on the significance level of the first term. Every model pays for
# that term, so the factor sets how often noise gives a model: about 3 times in 100.
_DEFAULT_RATES = (0.05, 0.35)
# With this few residual degrees of freedom in the full model, omitting a true term is the greater risk.
_LOW_POWER_DEGREES_OF_FREEDOM = (3, 8)
_LOW_POWER_RATES = (0.12, 0.04)
_MAX_TERMS_PER_DEGREE_OF_FREEDOM = 4
_MAX_SMALL_ROW_COUNT = 40
_MIN_ROWS_PER_COEFFICIENT = 3
# Every size is searched, which takes too long above these term counts. Bounds prune only with enough rows.
_MAX_TERM_COUNT, _MAX_TERM_COUNT_WITHOUT_BOUNDS = 30, 20


def is_small_sample(row_count: float, term_count: int) -> bool:
    """Return whether half of `row_count` rows are too few to choose among `term_count` terms."""
    max_term_count = (
        _MAX_TERM_COUNT_WITHOUT_BOUNDS if _is_saturated(row_count, term_count) else _MAX_TERM_COUNT
    )
    return term_count <= max_term_count and row_count <= max(
        _MAX_SMALL_ROW_COUNT, _MIN_ROWS_PER_COEFFICIENT * (term_count + 1)
    )


def _is_saturated(row_count: float, term_count: int) -> bool:
    """Return whether the full model leaves so few degrees of freedom that large subsets can fit the noise."""
    return row_count - term_count - 1 < max(
        _LOW_POWER_DEGREES_OF_FREEDOM[0], term_count / _MAX_TERMS_PER_DEGREE_OF_FREEDOM
    )


def compute_size_penalty(row_count: float, term_count: int, forced_count: int, selected_count: int) -> float:
    """Return the penalty on ln(RSS) for selecting `selected_count` of `term_count` terms."""
    counts = row_count, term_count, forced_count, selected_count
    if not is_small_sample(row_count - forced_count, term_count):
        return _compute_ebic_penalty(*counts)
    if _is_saturated(row_count - forced_count, term_count):
        return max(compute_fdr_penalty(*counts), _compute_ebic_penalty(*counts))
    return compute_fdr_penalty(*counts)


def _compute_ebic_penalty(row_count: float, term_count: int, forced_count: int, selected_count: int) -> float:
    """Return the penalty of extended BIC (Chen and Chen, 2008) with a small-sample correction.

    It is (d ln n + 2 ln C(p, d)) / (n - d - 2). The binomial coefficient is held at its maximum beyond p / 2,
    or the last irrelevant terms would be almost unpenalized.
    """
    size, held_count = forced_count + selected_count, min(selected_count, term_count // 2)
    log_model_count = (
        math.lgamma(term_count + 1) - math.lgamma(held_count + 1) - math.lgamma(term_count - held_count + 1)
    )
    return (size * math.log(row_count) + 2 * log_model_count) / max(row_count - size - 2, 0.5)


@lru_cache(maxsize=4096)
def compute_fdr_penalty(row_count: float, term_count: int, forced_count: int, selected_count: int) -> float:
    """Return the false discovery rate penalty on ln(RSS); see `compute_size_penalty` for the arguments."""
    low, high = _LOW_POWER_DEGREES_OF_FREEDOM
    has_low_power = low <= row_count - forced_count - term_count - 1 <= high
    rate, first_step_factor = _LOW_POWER_RATES if has_low_power else _DEFAULT_RATES
    steps = np.arange(1, selected_count + 1)
    remaining_counts = np.maximum(term_count + 1 - steps, 1)
    significance_levels = steps * rate / (remaining_counts + steps * rate)
    significance_levels[:1] *= first_step_factor
    degrees_of_freedom = np.maximum(row_count - forced_count - steps - 1, 1)
    t = scipy.special.stdtrit(degrees_of_freedom, significance_levels / 2)
    return float(np.log1p(t**2 / degrees_of_freedom).sum())
