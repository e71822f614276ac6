"""Type inference and cell parsing."""
