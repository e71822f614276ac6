"""A model's formula as text, a spreadsheet formula, LaTeX or Python."""
