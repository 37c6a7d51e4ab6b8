kind: coins
date: 2026-02-04
player: Raven
reason: paint
