"""Conversion of a table to a regularly spaced time series."""
