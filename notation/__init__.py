"""Reading and writing numbers and events, and the error that users see."""
