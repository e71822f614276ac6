"""Interactive charts. Only `canvas` and the modules that it imports load pyqtgraph."""
