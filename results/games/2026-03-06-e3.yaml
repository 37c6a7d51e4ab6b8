date: 2026-03-06
time: "20:30"
players: {allied: Heron, axis: Raven}
rolls: {allied: 4, axis: 6}
from: E4
to: E3
winner: axis
notes: >-
  Raven's grenadiers came back over the river and took the boats as well. Caen can
  breathe again.
