"""Tables as people save them, read into columns that the model can use."""
