"""Choosing problems to suit the learner, and going through them."""
