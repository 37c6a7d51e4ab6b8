"""Says what a change does to a campaign. `change.Change` compares, and `report` words it."""
