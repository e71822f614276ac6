"""GMDH Desktop: the Qt interface, the command line, and the Qt-free layers that both use."""

__version__ = "0.1.0"
