"""The command line: parses arguments, prints, and starts a front end."""
