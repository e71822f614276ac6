"""The Results panel and its tabs."""
