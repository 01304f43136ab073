"""Lessons, marking, practice and progress: the rules that every front end shares."""
