"""COMBI and MULTI."""
