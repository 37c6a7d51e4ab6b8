kind: coins
date: 2026-02-24
player: Fox
reason: purchase
amount: 61.20
receipt: R-1315
