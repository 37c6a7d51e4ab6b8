date: 2026-03-01
time: "16:30"
players: {allied: Lynx, axis: Boar}
initiative: allied
from: A5
to: Cherbourg
winner: axis
notes: >-
  The forts are thicker than they looked on the map. Boar declined the invitation to
  surrender.
