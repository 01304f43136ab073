"""What is shown, as data, and how it is set as text. No front end is known here."""
