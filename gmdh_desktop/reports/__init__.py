"""Results as tables, charts and text, shared by the GUI, the command line and the exports."""
