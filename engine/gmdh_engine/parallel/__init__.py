"""Thread and process pools."""

from gmdh_engine.parallel.processes import choose_process_count, map_adaptively, map_in_processes
from gmdh_engine.parallel.threads import map_parallel

__all__ = ["choose_process_count", "map_adaptively", "map_in_processes", "map_parallel"]
