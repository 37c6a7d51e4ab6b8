date: 2026-03-06
time: "18:30"
players: {allied: Otter, axis: Badger}
rolls: {allied: 2, axis: 4}
from: C5
to: Saint-Lo
winner: allied
notes: >-
  Badger wanted the town back before the dust had settled. The ruins defend just as well
  for their new owners.
