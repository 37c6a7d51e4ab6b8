date: 2026-01-25
time: "15:30"
players: {allied: Otter, axis: Badger}
rolls: {allied: 6, axis: 3}
from: Omaha
to: C2
winner: draw
notes: >-
  Both sides broke on the same turn, in the same field, either side of the same hedge.
