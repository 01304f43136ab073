"""A course's files: their schema, parser, figures, checker and handouts."""
