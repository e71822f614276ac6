"""The functions that the dictionary applies to its arguments, each as array code and as a term."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np
from numpy.typing import NDArray

from gmdh_engine.laws.grammar import (
    IDENTITY,
    ONE,
    Number,
    Term,
    Terms,
    measure_structure,
    raise_term,
    scale_term,
    wrap_terms,
)

type Singles = NDArray[np.float32]


@dataclass(frozen=True)
class Template:
    """A function of an argument `u`. Its powers with `exponents` are offered as terms of a sum."""

    evaluate: Callable[[Singles], Singles]
    build: Callable[[Terms], Term]
    exponents: tuple[float, ...] = ()
    is_factor: bool = True

    @cached_property
    def cost(self) -> float:
        """The description length that the template adds to its argument."""
        argument = (Term(ONE),)
        return (
            measure_structure((self.build(argument),), 1)[0]
            - measure_structure((_build_sum(argument),), 1)[0]
        )


_MINUS_ONE = Number(-1.0)
_build_sum = partial(wrap_terms, IDENTITY)
_build_square = partial(wrap_terms, IDENTITY, exponent=Number(2.0))
_build_exp = partial(wrap_terms, "exp")


def _add_one(*terms: Term) -> Term:
    return _build_sum((Term(ONE), *terms))


def _build_decay(term: Term) -> Term:
    return _build_exp((scale_term(term, -1.0),))


SUMMAND = Template(lambda u: u, _build_sum, (1.0,), is_factor=False)
FACTOR = Template(lambda u: u, _build_sum)
SQUARE = Template(np.square, _build_square, (1.0,), is_factor=False)
BINOMIAL = Template(lambda u: 1 + u, lambda terms: _add_one(*terms))
SATURATION = Template(BINOMIAL.evaluate, BINOMIAL.build, (-1.0,), is_factor=False)
# Written as 1/(1 + 1/u), so that `u` occurs once. It is still 0 where `u` is 0.
HILL = Template(
    lambda u: u / (1 + u),
    lambda terms: raise_term(_add_one(raise_term(terms[0], _MINUS_ONE)), _MINUS_ONE),
    (1.0,),
    is_factor=False,
)
SINE = Template(np.sin, partial(wrap_terms, "sin"), (1.0, 2.0))
COSINE = Template(np.cos, partial(wrap_terms, "cos"), (1.0,))
WAVE = Template(np.sin, SINE.build, (1.0,), is_factor=False)
LOG = Template(np.log, partial(wrap_terms, "log"), (1.0,))
TANH = Template(np.tanh, partial(wrap_terms, "tanh"))
COSH = Template(np.cosh, partial(wrap_terms, "cosh"))
EXP = Template(np.exp, _build_exp, (1.0,), is_factor=False)
ONE_MINUS_EXP = Template(lambda u: 1 - np.exp(u), lambda terms: _add_one(scale_term(_build_exp(terms), -1.0)))
LOGISTIC = Template(lambda u: 1 + np.exp(u), lambda terms: _add_one(_build_exp(terms)), (-1.0,))
GOMPERTZ = Template(
    lambda u: np.exp(-np.exp(u)), lambda terms: _build_decay(_build_exp(terms)), (1.0,), is_factor=False
)
GAUSSIAN = Template(
    lambda u: np.exp(-u * u), lambda terms: _build_decay(_build_square(terms)), (1.0,), is_factor=False
)
LORENTZIAN = Template(lambda u: 1 + u * u, lambda terms: _add_one(_build_square(terms)), (-1.0,))
