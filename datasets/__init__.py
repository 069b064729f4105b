"""The demo world, and training data for the local models."""
