"""Serves published memory."""
