kind: coins
date: 2026-01-28
player: Raven
reason: paint
