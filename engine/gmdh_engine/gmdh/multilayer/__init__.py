"""MIA and RIA."""
