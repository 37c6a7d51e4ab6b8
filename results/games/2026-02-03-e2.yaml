date: 2026-02-03
time: "19:00"
players: {allied: Fox, axis: Stoat}
initiative: allied
from: E1
to: E2
vehicles: {allied: 3, axis: 1}
winner: allied
notes: >-
  Took back the bridge. Fox left a note on it for Heron: *please look after this*.
