date: 2026-01-30
time: "20:30"
players: {allied: Heron, axis: Raven}
rolls: {allied: 1, axis: 4}
from: E3
to: E2
winner: axis
notes: >-
  A night attack over the flooded meadows caught the gun line facing the wrong way. The
  bridge is German again.
