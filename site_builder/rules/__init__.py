"""Records to history. Pure: no files, clock or network."""
