"""Panels: Line API widgets that draw inputs, questions and charts."""
