"""From the text of an exercise to the model's facts and questions."""
