"""A simulated month at a small ferry company, as ordinary logs with the truth kept apart."""
