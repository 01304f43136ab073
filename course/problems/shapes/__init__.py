"""A module for each topic, and in it a short function for each shape of problem."""
