"""The base methods by key, in display order. Bagging and committees wrap these."""

from gmdh_engine.auto.method import Auto
from gmdh_engine.gmdh.linear.combi import Combi
from gmdh_engine.gmdh.linear.multi import Multi
from gmdh_engine.gmdh.multilayer.methods import Mia, Ria
from gmdh_engine.laws import Laws
from gmdh_engine.least_squares import LeastSquares
from gmdh_engine.method import Method
from gmdh_engine.subsets.best_subset import BestSubset
from gmdh_engine.subsets.greedy import Backward, Forward
from gmdh_engine.subsets.stepwise import Stepwise

METHODS: dict[str, type[Method]] = {
    method.key: method
    for method in (Auto, Laws, Combi, Multi, Mia, Ria, BestSubset, Forward, Backward, Stepwise, LeastSquares)
}
