kind: coins
date: 2026-02-21
player: Rookie
reason: share
game: 2026-02-20-caen
