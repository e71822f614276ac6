"""Reusable widgets and the generated option forms."""
