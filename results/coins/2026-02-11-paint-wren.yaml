kind: coins
date: 2026-02-11
player: Wren
reason: paint
