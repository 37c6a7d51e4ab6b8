kind: coins
date: 2026-02-25
player: Boar
reason: paint
