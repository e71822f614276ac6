"""Fits one case of `laws.py` with another symbolic regression program, and prints the result as JSON.

    python laws_peer.py rils-rols|operon CASE.npz SECONDS

It runs in its own environment: Python 3.12 with `rils-rols` or `pyoperon`, and scikit-learn.
"""

import json
import sys
import time

import numpy as np


def main() -> None:
    peer, case, seconds = sys.argv[1], np.load(sys.argv[2]), int(sys.argv[3])
    if peer == "operon":
        from pyoperon.sklearn import SymbolicRegressor

        regressor = SymbolicRegressor(
            allowed_symbols="add,sub,mul,div,exp,log,sin,cos,sqrt,square,tanh,constant,variable",
            optimizer_iterations=5,
            max_length=30,
            generations=10_000,
            max_evaluations=10**9,
            max_time=seconds,
            n_threads=1,
            random_state=0,
        )
    else:
        from rils_rols.rils_rols import RILSROLSRegressor

        regressor = RILSROLSRegressor(max_fit_calls=10**9, max_time=seconds, random_state=0)
    start = time.process_time()
    regressor.fit(case["X"], case["y"])
    cpu_seconds = time.process_time() - start
    formula = regressor.get_model_string(regressor.model_) if peer == "operon" else regressor.model_string()
    predictions = np.ravel(regressor.predict(case["test_X"])).tolist()
    print(json.dumps({"predictions": predictions, "formula": str(formula), "seconds": cpu_seconds}))


if __name__ == "__main__":
    main()
