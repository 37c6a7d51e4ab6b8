date: 2026-02-27
time: "20:30"
players: {allied: Wren, axis: Adder}
initiative: axis
from: B3
to: B1
vehicles: {allied: 2, axis: 3}
winner: allied
notes: >-
  Adder tried the marsh road to relieve the pocket. Wren had spent three turns sighting
  a gun down it.
