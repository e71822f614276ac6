"""Detection of complete separation, under which logistic regression has no maximum-likelihood estimate."""

import numpy as np

from gmdh_engine.classification.labels import MIN_CLASS_SIZE, get_class_codes
from gmdh_engine.i18n import TranslatableText, make_text
from gmdh_engine.models import Classifier, Model
from gmdh_engine.problem import Problem


def describe_separation(problem: Problem, model: Model) -> tuple[TranslatableText, ...]:
    """Return a note that names each class whose rows all get a higher probability than any other row."""
    if not isinstance(model, Classifier) or not model.inputs:
        return ()
    codes = get_class_codes(problem)
    labels = []
    for code, probabilities in enumerate(model.probabilities(problem.X).T):
        is_member = codes == code
        if (
            MIN_CLASS_SIZE <= np.count_nonzero(is_member) < len(codes)
            and probabilities[is_member].min() > probabilities[~is_member].max()
        ):
            labels.append(str(problem.classes[code]))
    if not labels:
        return ()
    return (
        make_text(
            "The model's terms separate these classes cleanly in the fitted rows: {names}. "
            "The size of the coefficients and the chances are then set by a penalty, not by the data.",
            names=labels,
        ),
    )
