date: 2026-01-23
time: "18:30"
players: {allied: Fox, axis: Adder}
initiative: allied
from: D2
to: Bayeux
winner: allied
notes: >-
  Adder defended the wrong road. Bayeux fell with hardly a window broken.
