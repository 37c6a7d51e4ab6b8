kind: coins
date: 2026-01-16
player: Badger
reason: purchase
amount: 64.50
receipt: R-1042
