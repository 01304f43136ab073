"""A lecture: the presenter's slides and polls, and the room that follows them."""
