"""One declaration for each lab, and the numbers, text and views that labs are made of."""
