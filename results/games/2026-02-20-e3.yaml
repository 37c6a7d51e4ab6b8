date: 2026-02-20
time: "19:00"
players: {allied: Heron, axis: Stoat}
rolls: {allied: 5, axis: 3}
from: E2
to: E3
winner: allied
notes: >-
  Crossed the marsh by night in canvas boats. The left flank now rests on the river.
