"""Export of results to files."""
