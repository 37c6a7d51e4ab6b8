kind: coins
date: 2026-02-04
player: Lynx
reason: paint
