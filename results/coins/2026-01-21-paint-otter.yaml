kind: coins
date: 2026-01-21
player: Otter
reason: paint
