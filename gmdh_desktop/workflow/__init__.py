"""Fitting, validation and prediction for a table and a run configuration. Does not import Qt."""
