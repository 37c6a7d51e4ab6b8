"""Moves a campaign in from the old tracker: files to rows, rows to its data, that to records."""

PENDING = "pending"
"""The folder for games that the old tracker's admin had not yet approved."""
SUMMARY = "import-summary.txt"
