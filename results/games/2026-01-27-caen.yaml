date: 2026-01-27
time: "19:00"
players: {allied: Fox, axis: Badger}
initiative: allied
from: E1
to: Caen
winner: axis
notes: >-
  The plan was Caen by teatime. The 88 behind the abbey wall had other plans.
