"""Making problems. `shapes/` has the kinds in each topic, and the rest is what they are made of."""
