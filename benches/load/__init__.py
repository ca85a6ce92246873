"""Benchmarks of the built program, each a ratio measured side by side."""
