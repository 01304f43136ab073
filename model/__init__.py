"""Pure mathematics: no I/O, no UI, no global random state."""
