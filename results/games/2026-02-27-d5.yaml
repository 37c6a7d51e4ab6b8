date: 2026-02-27
time: "19:00"
players: {allied: Fox, axis: Stoat}
rolls: {allied: 4, axis: 5}
from: E1
to: D5
winner: axis
notes: >-
  Open wheat, a reverse slope and dug-in Panzer IVs. The wheat was very nicely modelled.
