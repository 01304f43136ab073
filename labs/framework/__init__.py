"""What every lab is made of: its declaration, inputs, controls and session."""
