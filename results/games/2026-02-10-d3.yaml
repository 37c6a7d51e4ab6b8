date: 2026-02-10
time: "19:30"
players: {allied: Fox, axis: Raven}
initiative: allied
from: Bayeux
to: D3
vehicles: {allied: 4, axis: 1}
winner: axis
notes: >-
  The column stopped for a brew on a sunken road. One Tiger drove down the length of it.
