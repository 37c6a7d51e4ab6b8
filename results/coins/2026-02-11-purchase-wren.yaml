kind: coins
date: 2026-02-11
player: Wren
reason: purchase
amount: 38.00
receipt: R-1240
