"""Expression printers that do not depend on a run."""
