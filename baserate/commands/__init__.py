"""One module for each family of commands, imported only when it runs."""
