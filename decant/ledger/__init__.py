"""Replays a scope's candidates into versioned items."""
