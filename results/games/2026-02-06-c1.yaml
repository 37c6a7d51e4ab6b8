date: 2026-02-06
time: "18:30"
players: {allied: Otter, axis: Boar}
initiative: allied
from: Omaha
to: C1
winner: allied
notes: >-
  Waded for five turns and fought for one. It was the right one.
