"""Turns the spans of any tracing system into the events of a conversation."""
