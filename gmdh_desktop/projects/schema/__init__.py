"""The names of the types and fields in a project file, which are independent of the Python names.

A stored name never changes. To rename an attribute, write `stored_name=attribute`. A new type, or a new field
with a default, only needs an entry in this package; any other change needs a
function in `migrations.py`.
"""

from gmdh_desktop.projects.schema import core, forecasts, methods, runs, tables

STORED_TYPES = (*core.TYPES, *methods.TYPES, *tables.TYPES, *runs.TYPES, *forecasts.TYPES)
TYPES_BY_NAME = {stored_type.name: stored_type for stored_type in STORED_TYPES}
TYPES_BY_CLASS = {stored_type.python_class: stored_type for stored_type in STORED_TYPES}
