"""Tells Discord the news. `news` words it, `announcer` decides, and `webhook` sends."""
