date: 2026-02-03
time: "19:30"
players: {allied: Kestrel, axis: Badger}
rolls: {allied: 2, axis: 6}
from: B4
to: Carentan
winner: allied
notes: >-
  Assault guns came within a hundred yards of the station before the tank destroyers
  turned up.
