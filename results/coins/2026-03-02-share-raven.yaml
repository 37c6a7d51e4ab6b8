kind: coins
date: 2026-03-02
player: Raven
reason: share
game: 2026-03-01-saint-lo
