"""Reads log files into native events."""
