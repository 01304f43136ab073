"""The driver, key decoding and the screen diff. Only this touches Textual's internals."""
