date: 2026-02-15
time: "13:00"
players: {allied: Heron, axis: Badger}
mission: hells-highway
tally: {destroyed: 7, exited: 3, on_table: 1, not_entered: 1}
notes: >-
  A break from Normandy, to try the convoy mission. The lead truck burned on the bridge
  at Son and the rest piled up behind it.
