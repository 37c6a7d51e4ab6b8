date: 2026-03-03
time: "19:30"
players: {allied: Wren, axis: Stoat}
initiative: allied
from: A6
to: A2
vehicles: {allied: 3, axis: 1}
winner: allied
notes: >-
  Rolled up the coast one fishing village at a time. The pocket is down to four sectors.
