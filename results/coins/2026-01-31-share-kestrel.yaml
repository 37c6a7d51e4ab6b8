kind: coins
date: 2026-01-31
player: Kestrel
reason: share
game: 2026-01-30-carentan
