"""Starts a campaign, or starts it again: its settings, and the repository around them."""
