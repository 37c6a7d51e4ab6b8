date: 2026-02-17
time: "19:00"
players: {allied: Otter, axis: Raven}
rolls: {allied: 6, axis: 2}
from: C1
to: C4
winner: allied
notes: >-
  Welded some beach obstacles to the front of a Sherman and went through the hedges
  instead of round them.
