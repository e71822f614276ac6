"""The GMDH family: level-by-level model selection under an external criterion.

`base` holds the shared options, `level_search` the level loop, and `criteria` the criteria and data splits.
The `linear` package has COMBI and MULTI, which search column subsets. The `multilayer` package has MIA and
RIA, which build networks of polynomials. Both use `subset_levels`, which reduces the `columns` once and
evaluates subsets with `scoring` and `neighbors`.
"""

from gmdh_engine.gmdh.criteria import Parallel, Sequential
from gmdh_engine.gmdh.linear.combi import Combi
from gmdh_engine.gmdh.multilayer.network import NetworkModel, NetworkNode

__all__ = ["Combi", "NetworkModel", "NetworkNode", "Parallel", "Sequential"]
