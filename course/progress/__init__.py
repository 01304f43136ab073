"""What a learner has done: the log, where it is kept, and what it shows."""
