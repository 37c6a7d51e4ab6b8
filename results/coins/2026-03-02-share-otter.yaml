kind: coins
date: 2026-03-02
player: Otter
reason: share
game: 2026-03-01-saint-lo
