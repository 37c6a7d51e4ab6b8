date: 2026-02-17
time: "21:00"
players: {allied: Heron, axis: Stoat}
initiative: axis
from: E3
to: E2
winner: axis
notes: >-
  A very quick win, and rather a lot of Panthers.
