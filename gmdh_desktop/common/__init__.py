"""Report elements, formatting, languages and file writing, shared by all layers."""
