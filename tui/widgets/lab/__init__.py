"""A lab on screen: its controls, its key numbers, and the workbench that holds them."""
