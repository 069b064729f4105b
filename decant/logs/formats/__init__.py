"""One file for each envelope. Each has `recognises(log)`, and `read(log)`, which gives events or spans."""
