date: 2026-01-20
time: "19:30"
players: {allied: Heron, axis: Badger}
rolls: {allied: 3, axis: 6}
from: E1
to: Juno
vehicles: {allied: 1, axis: 3}
winner: axis
notes: >-
  Panzers found the gap between the beaches and reached the dunes. The navy had a word,
  and they left again.
