date: 2026-02-15
time: "15:30"
players: {allied: Fox, axis: Adder}
rolls: {allied: 5, axis: 5}
from: D2
to: D5
winner: draw
notes: >-
  Hill taken, hill lost, hill taken, hill lost. The store closed with nobody on it.
