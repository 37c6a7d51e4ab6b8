date: 2026-02-13
time: "19:00"
players: {allied: Otter, axis: Badger}
rolls: {allied: 4, axis: 4}
from: C2
to: D3
winner: allied
notes: >-
  Went round the Tiger instead of through it. It is probably still there, waiting.
