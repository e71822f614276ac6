"""Lookup of terms by the names that users give, and removal of the excluded ones."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from gmdh_desktop.preprocessing.expansion import build_base_terms, normalize_term_name, uncenter_forced_terms
from gmdh_desktop.preprocessing.features import Feature
from gmdh_desktop.preprocessing.preprocessor import Preprocessor
from gmdh_desktop.printers.text import deduplicate_names, format_term_name
from gmdh_engine.errors import DataError
from gmdh_engine.i18n import make_text


def map_features_to_terms(features: Sequence[Feature]) -> dict[str, tuple[int, ...]]:
    """Return the indices of each feature's base terms among all offered terms."""
    terms_by_feature: dict[str, tuple[int, ...]] = {}
    start = 0
    for index, feature in enumerate(features):
        end = start + len(build_base_terms(index, feature))
        terms_by_feature[feature.name] = tuple(range(start, end))
        start = end
    return terms_by_feature


def find_terms(offered: Preprocessor, names: Sequence[str]) -> dict[str, tuple[int, ...]]:
    """Return the indices of the terms that each of `names` stands for. A column stands for its base terms."""
    if not names:
        return {}
    exact = {name: (index,) for index, name in enumerate(offered.names)} | map_features_to_terms(
        offered.features
    )
    normalized = {normalize_term_name(name): (index,) for index, name in enumerate(offered.names)}
    return {name: exact.get(name) or normalized.get(normalize_term_name(name), ()) for name in names}


def remove_terms(offered: Preprocessor, excluded_names: Sequence[str]) -> Preprocessor:
    """Return `offered` without the terms `excluded_names`, unless they are forced.

    A center leaves the model unchanged only beside the linear term, so it is removed along with that term.
    """
    excluded = {index for indices in find_terms(offered, excluded_names).values() for index in indices}
    if not (excluded := excluded - set(offered.forced)):
        return offered
    kept = [index for index in range(len(offered.terms)) if index not in excluded]
    if not kept:
        raise DataError("no_terms", make_text("Every term is left out. Pick at least one."))
    base_indices = map_features_to_terms(offered.features).values()
    without_linear_term = {feature for feature, indices in enumerate(base_indices) if indices[0] in excluded}
    plain_names = [
        normalize_term_name(offered.names[index])
        for index in kept
        if without_linear_term.intersection(offered.terms[index].inputs)
    ]
    format_name = partial(format_term_name, features=offered.features)
    terms = uncenter_forced_terms(tuple(offered.terms[index] for index in kept), plain_names, format_name)
    new_indices = {index: new_index for new_index, index in enumerate(kept)}
    blocks = (tuple(new_indices[i] for i in block if i in new_indices) for block in offered.blocks)
    return replace(
        offered,
        terms=terms,
        names=deduplicate_names([format_name(term) for term in terms]),
        forced=tuple(new_indices[index] for index in offered.forced),
        blocks=tuple(filter(None, blocks)),
    )
