"""Examples, translations and icons, read through `importlib.resources`."""
