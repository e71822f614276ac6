"""The model of MIA and RIA: layers of polynomials, each in two inputs or earlier nodes."""

from dataclasses import dataclass, replace
from functools import cache, partial

from gmdh_engine.expressions import Assignment, Clip, Expression, Input, Power, Product, Sum, Variable
from gmdh_engine.models import Model
from gmdh_engine.serializable import Serializable


@dataclass(frozen=True)
class NetworkNode(Serializable):
    """`intercept + coefficients · (u, v, uv, u², v²) + forced terms`, clipped to `limits` if set.

    sources:      u and v: each an `Input`, or a `Variable` with the index of an earlier node.
    centers:      subtracted from the sources. Zero unless a source's offset would lose precision.
    coefficients: one for each polynomial term; zero for a term that depends on the preceding ones.
    forced:       (column, coefficient) for each forced column.
    """

    name: str
    layer: int
    sources: tuple[Input | Variable, Input | Variable]
    coefficients: tuple[float, ...]
    intercept: float
    centers: tuple[float, float] = (0.0, 0.0)
    forced: tuple[tuple[int, float], ...] = ()
    limits: tuple[float, float] | None = None

    @property
    def expression(self) -> Expression:
        u, v = (
            Sum((source,), (1.0,), -center) if center else source
            for source, center in zip(self.sources, self.centers, strict=True)
        )
        terms: list[tuple[Expression, float]] = [(Input(column), weight) for column, weight in self.forced]
        terms += zip((u, v, Product((u, v)), Power(u, 2.0), Power(v, 2.0)), self.coefficients, strict=False)
        nonzero_terms = [(part, weight) for part, weight in terms if weight]
        total = Sum(
            tuple(part for part, _ in nonzero_terms),
            tuple(weight for _, weight in nonzero_terms),
            self.intercept,
        )
        return total if self.limits is None else Clip(total, *self.limits)


@dataclass(frozen=True, eq=False)
class NetworkModel(Model):
    """`nodes` are in order of evaluation, and the last is the output."""

    nodes: tuple[NetworkNode, ...]

    def build_assignments(self) -> tuple[Assignment, ...]:
        return tuple(Assignment(node.name, node.expression, node is self.nodes[-1]) for node in self.nodes)

    @property
    def size(self) -> int:
        weights = [w for node in self.nodes for w in (*node.coefficients, *dict(node.forced).values())]
        return sum(weight != 0 for weight in weights)

    def remove_limits(self) -> NetworkModel:
        return NetworkModel(tuple(replace(node, limits=None) for node in self.nodes))


_get_variable = cache(Variable)


class NodeStore:
    """All nodes that a search has selected. Here a `Variable` holds a node's index in the store."""

    def __init__(self) -> None:
        self._nodes: list[NetworkNode] = []
        self._source_indices: list[list[int]] = []
        self._inputs: list[set[int]] = []
        # Networks share most of their nodes, often at the same indices, and often their lower layers.
        self._reindex_node = cache(partial(_reindex_node, self._nodes))
        self._subnetwork_cache: dict[tuple[int, ...], tuple[NetworkNode, ...]] = {(): ()}

    def __len__(self) -> int:
        return len(self._nodes)

    def add(self, node: NetworkNode) -> None:
        source_indices, inputs = [], set(dict(node.forced))
        for source in node.sources:
            if isinstance(source, Variable):
                source_indices.append(source.index)
                inputs |= self._inputs[source.index]
            else:
                inputs.add(source.index)
        self._nodes.append(node)
        self._source_indices.append(source_indices)
        self._inputs.append(inputs)

    def get_inputs(self, output_index: int) -> tuple[int, ...]:
        return tuple(sorted(self._inputs[output_index]))

    def build_network(self, output_index: int) -> NetworkModel:
        """Return the network of node `output_index` and its dependencies, named by layer and number."""
        return NetworkModel(self._collect_nodes((output_index,)))

    def _collect_nodes(self, layer: tuple[int, ...]) -> tuple[NetworkNode, ...]:
        """Return the nodes with the indices in `layer`, preceded by all their dependencies."""
        if layer not in self._subnetwork_cache:
            previous_layer = tuple(
                sorted({index for node_index in layer for index in self._source_indices[node_index]})
            )
            nodes = list(self._collect_nodes(previous_layer))
            new_indices = {
                index: new_index
                for new_index, index in enumerate(previous_layer, len(nodes) - len(previous_layer))
            }
            for number, node_index in enumerate(layer, 1):
                nodes.append(
                    self._reindex_node(
                        node_index, number, *map(new_indices.__getitem__, self._source_indices[node_index])
                    )
                )
            self._subnetwork_cache[layer] = tuple(nodes)
        return self._subnetwork_cache[layer]


def _reindex_node(
    nodes: list[NetworkNode], node_index: int, number: int, *source_indices: int
) -> NetworkNode:
    """Copy a node as `number` of its layer. Sources that are nodes come last and get `source_indices`."""
    node = nodes[node_index]
    u, v = node.sources[: 2 - len(source_indices)] + tuple(map(_get_variable, source_indices))
    # A search copies hundreds of nodes, and `replace` would take three times as long.
    other_fields = node.coefficients, node.intercept, node.centers, node.forced, node.limits
    return NetworkNode(f"f{node.layer}_{number}", node.layer, (u, v), *other_fields)
