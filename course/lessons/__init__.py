"""Taking a lesson: exercises, marking, feedback, diagnosis and the tree of counts."""
