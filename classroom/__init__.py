"""A class on one server: the shared folder, the poll and the report. Unix permissions guard it."""
