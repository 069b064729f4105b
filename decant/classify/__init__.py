"""From events to candidates."""
