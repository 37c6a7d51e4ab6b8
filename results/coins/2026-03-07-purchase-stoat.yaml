kind: coins
date: 2026-03-07
player: Stoat
reason: purchase
amount: 32.75
receipt: R-1402
