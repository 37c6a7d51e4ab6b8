date: 2026-02-20
time: "18:30"
players: {allied: Fox, axis: Rookie}
initiative: allied
from: E2
to: Caen
winner: axis
notes: >-
  Rookie hid a Pak 40 in the steelworks and did not fire it until turn five. Fox is
  still talking about it.
