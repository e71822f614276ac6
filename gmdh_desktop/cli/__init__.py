"""The `gmdh` command."""
