"""The Algorithm panel."""
