"""Trains the local models from the model-labelled files in this folder."""
