"""Text to typed records that know their file and line."""
