"""Inputs, questions and charts. Data comes down to them, and messages go up."""
