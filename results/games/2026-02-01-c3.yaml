date: 2026-02-01
time: "18:00"
players: {allied: Otter, axis: Rookie}
initiative: allied
from: Carentan
to: C3
vehicles: {allied: 4, axis: 1}
winner: axis
notes: >-
  Rookie's first win, with half-tracks that were still in grey plastic.
