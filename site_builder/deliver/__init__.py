"""Output folder, preview server, pull request review and Discord."""
