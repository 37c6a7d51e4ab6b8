kind: ruling
date: 2026-03-01
player: Boar
coins: 2
reason: For building the ruined cathedral, and giving it to the store.
