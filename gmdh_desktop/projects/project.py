"""The root object of a project file."""

from dataclasses import dataclass

from gmdh_desktop.config import RunConfig
from gmdh_desktop.tables.table import Table
from gmdh_desktop.workflow.result import RunResult
from gmdh_engine.serializable import Serializable


@dataclass(frozen=True, eq=False)
class Project(Serializable):
    """`table` and `setup` are the session's current values; each run result references its own."""

    table: Table
    setup: RunConfig
    run_results: tuple[RunResult, ...] = ()
    current_index: int | None = None
