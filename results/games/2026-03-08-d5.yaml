date: 2026-03-08
time: "15:30"
players: {allied: Fox, axis: Badger}
rolls: {allied: 6, axis: 4}
from: D4
to: D5
vehicles: {allied: 3, axis: 2}
winner: allied
notes: >-
  Came at the hill from behind, at last. From the top you can see the only road into
  Caen that matters.
