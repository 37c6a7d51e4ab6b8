"""Times Sitrep against Hugo and Pelican. See docs/speed.md."""
