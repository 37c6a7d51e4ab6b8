"""Moves a campaign out: `sheets` for people to read, and `whole_campaign` to import again."""
