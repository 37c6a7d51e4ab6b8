kind: coins
date: 2026-01-30
player: Badger
reason: recruit
recruit: Rookie
