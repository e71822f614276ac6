"""A multi-line formula as a layered graph: inputs on the left, and each node after its predecessors."""

import numpy as np

from gmdh_desktop.common.elements import BLUE, GREEN, GREY, ORANGE, Chart, Layer
from gmdh_desktop.formulas.text import build_run_assignments
from gmdh_desktop.workflow.run import Run
from gmdh_engine.expressions import Input, Variable
from gmdh_engine.i18n import tr

_MAX_NODES = 150


def build_network_chart(run: Run) -> Chart | None:
    """Return the graph, or None if the formula has no intermediate nodes or more than `_MAX_NODES`."""
    lines, inputs = run.model.build_assignments(), run.model.inputs
    if all(line.is_output for line in lines) or not inputs or len(lines) > _MAX_NODES:
        return None
    predecessors = {
        Variable(index): list(
            dict.fromkeys(n for n in line.expression.iter_nodes() if isinstance(n, Input | Variable))
        )
        for index, line in enumerate(lines)
    }
    predecessors = {node: parents for node, parents in predecessors.items() if parents}
    # Ordering the inputs by first use keeps the edges short.
    input_nodes = list(
        dict.fromkeys(n for parents in predecessors.values() for n in parents if isinstance(n, Input))
    )[::-1]
    positions: dict[Input | Variable, tuple[float, float]] = {
        node: (0, y_position) for y_position, node in enumerate(input_nodes)
    }
    depths: dict[Input | Variable, int] = dict.fromkeys(input_nodes, 0)
    for node, parents in predecessors.items():
        depths[node] = 1 + max(depths.get(parent, 0) for parent in parents)
    max_depth = max(depths.values())
    for depth in range(1, max_depth + 1):
        layer = [node for node in predecessors if depths[node] == depth]
        barycenters = {
            node: np.mean([positions[parent][1] for parent in predecessors[node] if parent in positions])
            for node in layer
        }
        for rank, node in enumerate(sorted(layer, key=barycenters.__getitem__)):
            # An alternating offset keeps a chain of single nodes from covering the edges that skip layers.
            relative_y = (rank + 0.5 + 0.15 * (-1) ** depth * (depth < max_depth)) / len(layer)
            positions[node] = (depth, relative_y * len(input_nodes) - 0.5)

    separator = (np.nan, np.nan)
    edge_points = [
        point
        for node in predecessors
        for parent in predecessors[node]
        if parent in positions
        for point in (positions[parent], positions[node], separator)
    ]
    names = [line.name for line in build_run_assignments(run)]

    def make_node_layer(layer_nodes: list[Variable], label: str, colour: str) -> Layer:
        x, y = np.array([positions[node] for node in layer_nodes], dtype=np.float64).reshape(-1, 2).T
        return Layer("squares", x, y, label, colour, texts=tuple(names[node.index] for node in layer_nodes))

    layers = (
        Layer("line", np.array(edge_points)[:, 0], np.array(edge_points)[:, 1], colour=GREY),
        Layer(
            "points",
            np.zeros(len(input_nodes)),
            np.arange(len(input_nodes), dtype=np.float64),
            tr("Inputs"),
            GREEN,
        ),
        make_node_layer(
            [node for node in predecessors if not lines[node.index].is_output], tr("Nodes"), BLUE
        ),
        make_node_layer([node for node in predecessors if lines[node.index].is_output], tr("Answer"), ORANGE),
    )
    return Chart(
        tr("Network"),
        tr("Layer"),
        "",
        layers,
        x_ticks=("", *map(str, range(1, max_depth + 1))),
        y_ticks=tuple(run.preprocessor.names[node.index] for node in input_nodes),
    )
