"""A screen for each kind of session. The rules live in the sessions."""
