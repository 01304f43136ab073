"""Hosts the Textual app for a class, over SSH and in a browser."""
