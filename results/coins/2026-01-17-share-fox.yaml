kind: coins
date: 2026-01-17
player: Fox
reason: share
game: 2026-01-16-d2
