date: 2026-03-03
time: "19:00"
players: {allied: Heron, axis: Rook}
rolls: {allied: 5, axis: 3}
from: E3
to: Caen
winner: axis
notes: >-
  Third try at Caen, from a third direction. The bombers made so much rubble that the
  tanks could not get in.
