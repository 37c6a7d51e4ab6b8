kind: coins
date: 2026-01-21
player: Raven
reason: paint
