kind: coins
date: 2026-02-03
player: Rookie
reason: purchase
amount: 124.95
receipt: R-1188
