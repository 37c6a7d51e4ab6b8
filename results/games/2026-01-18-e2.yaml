date: 2026-01-18
time: "13:00"
players: {allied: Heron, axis: Adder}
initiative: allied
from: Sword
to: E2
winner: allied
notes: >-
  Commandos took the bridge at a run while the armour was still queueing on the beach.
