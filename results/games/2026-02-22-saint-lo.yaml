date: 2026-02-22
time: "15:30"
players: {allied: Otter, axis: Raven}
rolls: {allied: 6, axis: 6}
from: C1
to: Saint-Lo
winner: axis
notes: >-
  Straight down the main road, which was exactly where Raven had put the mines.
