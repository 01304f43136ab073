"""The class folder: its files, who may get at them, and who is in the class."""
