"""Local models. They propose what a text says; plain code decides who may say it."""
