"""Benchmarks, and the pty that tests share with them."""
