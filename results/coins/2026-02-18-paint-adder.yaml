kind: coins
date: 2026-02-18
player: Adder
reason: paint
