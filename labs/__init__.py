"""One module or folder for each lab, and their catalogue."""
