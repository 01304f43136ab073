"""Endless problems that can tell why an answer was wrong, chosen to suit the learner."""
