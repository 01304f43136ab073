"""The one way to run slow work, and for that work to report how far it has got."""
