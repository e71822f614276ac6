"""Evaluation of a model on raw values, in chunks of rows."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from gmdh_desktop.preprocessing.preprocessor import Preprocessor
from gmdh_engine.arrays import Floats, Ints, Mask
from gmdh_engine.ensembles import VotingClassifier
from gmdh_engine.models import Classifier, Model
from gmdh_engine.monitor import Monitor

_CHUNK_ELEMENTS = 1_000_000


@dataclass(frozen=True, eq=False)
class ModelOutputs:
    """`values` are in the target's units, or are class codes (-1: undecided); NaN where not `defined`.

    `formula_values` are the values before a non-negative target raises them to 0. `vote_fractions` is set for
    a vote, and `critical_cutoffs` (see `ValidationResult`) for a vote between two classes.
    """

    values: Floats
    formula_values: Floats
    probabilities: Floats | None
    vote_fractions: Floats | None
    critical_cutoffs: Floats | None

    @property
    def defined(self) -> Mask:
        return np.asarray(np.isfinite(self.values))


def compute_model_outputs(
    preprocessor: Preprocessor,
    model: Model,
    raw_values: Sequence[Floats],
    row_indices: Ints,
    monitor: Monitor | None = None,
    cutoff: float = 0.5,
) -> ModelOutputs:
    """`cutoff` applies to two classes: to the probability of class 1, or to that of each voting member."""
    values, class_count = np.full(len(row_indices), np.nan), len(model.class_labels)
    probabilities, vote_fractions, critical_cutoffs = np.full((3, len(row_indices), class_count), np.nan)
    terms, feature_indices = list(model.inputs), preprocessor.get_feature_indices(model)
    for chunk in split_into_chunks(preprocessor, np.arange(len(row_indices))):
        X = preprocessor.build_matrix(raw_values, row_indices[chunk], monitor)
        defined = np.isfinite(X[:, terms]).all(axis=1)
        for index in feature_indices:
            if not preprocessor.features[index].is_imputed:
                defined &= ~np.isnan(raw_values[index][row_indices[chunk]])
        X, chunk = (X, chunk) if defined.all() else (X[defined], chunk[defined])
        with np.errstate(all="ignore"):
            if not isinstance(model, Classifier):
                values[chunk] = np.exp(model.predict(X)) if preprocessor.log_target else model.predict(X)
                continue
            probabilities[chunk] = chunk_probabilities = model.probabilities(X)
            if isinstance(model, VotingClassifier):
                tally = model.poll(X, cutoff)
                values[chunk], vote_fractions[chunk] = tally.codes, tally.fractions
                if class_count == 2:
                    critical_cutoffs[chunk] = model.compute_critical_cutoffs(X)
            elif class_count == 2:
                values[chunk] = chunk_probabilities[:, 1] > cutoff
            else:
                values[chunk] = chunk_probabilities.argmax(axis=1)
    values[np.isnan(probabilities[:, 0]) if class_count else np.isinf(values)] = np.nan
    is_vote = isinstance(model, VotingClassifier)
    return ModelOutputs(
        np.maximum(values, 0.0) if preprocessor.is_non_negative else values,
        values,
        probabilities if class_count else None,
        vote_fractions if is_vote else None,
        critical_cutoffs if is_vote and class_count == 2 else None,
    )


def split_into_chunks(preprocessor: Preprocessor, row_indices: Ints) -> list[Ints]:
    chunk_size = max(_CHUNK_ELEMENTS // len(preprocessor.terms), 1024)
    return [row_indices[start : start + chunk_size] for start in range(0, len(row_indices), chunk_size)]
