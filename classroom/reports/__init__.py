"""What the lecturer gets back: reports, grades and the term's archive."""
