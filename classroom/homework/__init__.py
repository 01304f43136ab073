"""Homework: setting it, doing it, and how it is scored."""
