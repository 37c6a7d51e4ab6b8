date: 2026-02-01
time: "15:30"
players: {allied: Heron, axis: Raven}
rolls: {allied: 1, axis: 5}
from: E2
to: Sword
winner: allied
notes: >-
  Raven went for the beach itself. Heron held the promenade with engineers, cooks and
  one six-pounder.
