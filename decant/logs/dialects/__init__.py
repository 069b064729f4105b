"""How each maker writes messages, tool calls and results. Any envelope may hold any of them."""
