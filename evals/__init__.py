"""Measures whether a home's memory helps, beside baselines. Nothing here changes memory."""
