kind: coins
date: 2026-02-10
player: Raven
reason: new-model
