"""The .gmdh project file."""
