"""What is drawn for a projector."""
