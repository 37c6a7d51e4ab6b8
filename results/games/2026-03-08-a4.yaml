date: 2026-03-08
time: "18:00"
players: {allied: Wren, axis: Boar}
initiative: allied
from: A5
to: A4
vehicles: {allied: 5, axis: 1}
winner: axis
notes: >-
  The pocket will not be hurried. Boar's sailors and clerks held the ridge until the
  light went.
