"""Students who have no Unix account: their codes and seats, and the way in."""
