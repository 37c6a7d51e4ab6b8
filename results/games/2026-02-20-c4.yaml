date: 2026-02-20
time: "20:30"
players: {allied: Kestrel, axis: Badger}
rolls: {allied: 1, axis: 4}
from: C6
to: C4
winner: axis
notes: >-
  The counter-attack came out of the morning mist with Panthers in front. The road to
  Saint-Lô is shut again.
