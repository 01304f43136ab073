"""What follows from facts about a few events: a value and its working, a range, or a clash."""
