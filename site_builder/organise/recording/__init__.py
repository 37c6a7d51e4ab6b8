"""Writes one record: `questions` and `answers` gather it, and `adding` tries and saves it."""
