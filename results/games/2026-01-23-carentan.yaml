date: 2026-01-23
time: "19:00"
players: {allied: Kestrel, axis: Boar}
rolls: {allied: 6, axis: 6}
from: A9
to: Carentan
winner: axis
notes: >-
  One causeway, four bridges and a mortar ranged in on every one of them.
