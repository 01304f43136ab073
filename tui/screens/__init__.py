"""Screens arrange panels and forward keys. The rules of a lesson live in `course`."""
