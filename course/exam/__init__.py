"""The mock exam: a paper, its clock, its marking, and the session that leads through them."""
