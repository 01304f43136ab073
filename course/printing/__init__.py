"""Handouts and sheets for paper, and questions for Moodle."""
