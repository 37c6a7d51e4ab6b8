date: 2026-02-22
time: "18:00"
players: {allied: Wren, axis: Badger}
initiative: allied
from: B4
to: B3
vehicles: {allied: 3, axis: 1}
winner: axis
notes: >-
  Tried for the west coast road without scouting it. Wren now knows what a Nebelwerfer
  is.
