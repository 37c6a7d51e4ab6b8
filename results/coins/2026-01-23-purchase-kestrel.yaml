kind: coins
date: 2026-01-23
player: Kestrel
reason: purchase
amount: 93.00
receipt: R-1107
