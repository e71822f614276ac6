import numpy as np
import pytest
from factories import make_run, make_table

import gmdh_engine as ge
from gmdh_desktop.common.elements import Chart
from gmdh_desktop.reports.factory import create_report


@pytest.mark.parametrize(
    ("method", "is_class"),
    [(ge.Mia(), False), (ge.Bagging(base=ge.LeastSquares(), bags=3), False), (ge.LeastSquares(), True)],
)
def test_a_model_without_a_hat_matrix_gets_that_of_its_inputs(method, is_class):
    rng = np.random.default_rng(0)
    a, b, noise = rng.normal(size=(3, 60))
    y = a + b + 0.3 * noise
    run = make_run(
        make_table({"a": a, "b": b, "y": np.where(y > 0, "high", "low") if is_class else y}), method
    )
    elements = (element for section in create_report(run).build_sections() for element in section.elements)
    (chart,) = (
        element for element in elements if isinstance(element, Chart) and element.x_label == "Leverage"
    )
    design = np.column_stack([np.ones(60), a, b])
    assert chart.layers[0].x == pytest.approx(np.diag(design @ np.linalg.pinv(design)))
