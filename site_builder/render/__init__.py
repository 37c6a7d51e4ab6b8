"""History to pages, maps, feeds and summaries."""
