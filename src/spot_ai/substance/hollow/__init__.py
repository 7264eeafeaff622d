"""Passages with no claim under their words."""
