date: 2026-01-16
time: "20:30"
players: {allied: Otter, axis: Raven}
rolls: {allied: 6, axis: 6}
from: Omaha
to: D1
vehicles: {allied: 3, axis: 2}
winner: axis
notes: >-
  Two machine guns on the bluff stopped three waves at the shingle. Otter has asked for
  the dice to be inspected.
