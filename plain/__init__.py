"""The line-by-line front end: no cursor movement and no colour."""
