kind: coins
date: 2026-02-08
player: Kestrel
reason: new-model
