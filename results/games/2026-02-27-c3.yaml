date: 2026-02-27
time: "18:30"
players: {allied: Kestrel, axis: Rook}
rolls: {allied: 2, axis: 2}
from: Carentan
to: C3
vehicles: {allied: 3, axis: 1}
winner: allied
notes: >-
  Took the ridge west of the town, from which every street in Saint-Lô can be seen.
