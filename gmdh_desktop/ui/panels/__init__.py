"""The three panels of the main window. None imports another."""
