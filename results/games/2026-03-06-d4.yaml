date: 2026-03-06
time: "19:00"
players: {allied: Fox, axis: Adder}
rolls: {allied: 4, axis: 3}
from: D3
to: D4
vehicles: {allied: 4, axis: 1}
winner: allied
notes: >-
  Gave up on Caen for the evening and went looking for the flank. Found it.
