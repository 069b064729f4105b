"""Ways for an agent to read memory and to add to the logs."""
