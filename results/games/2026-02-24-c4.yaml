date: 2026-02-24
time: "19:00"
players: {allied: Heron, axis: Badger}
initiative: allied
from: D3
to: C4
mission: hells-highway
tally: {destroyed: 2, exited: 8, on_table: 2, not_entered: 0}
notes: >-
  Played as a convoy run, with the sector at stake. Heron laid smoke on both verges and
  never let the trucks stop.
