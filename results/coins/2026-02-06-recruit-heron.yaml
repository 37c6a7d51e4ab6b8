kind: coins
date: 2026-02-06
player: Heron
reason: recruit
recruit: Wren
