kind: coins
date: 2026-02-17
player: Otter
reason: new-model
