"""The named rules that decide what may persist."""
