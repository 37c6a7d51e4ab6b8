date: 2026-02-17
time: "19:30"
players: {allied: Lynx, axis: Boar}
rolls: {allied: 3, axis: 4}
from: A6
to: A5
winner: axis
notes: >-
  Cut off, short of shells and still full of fight. Boar's garrison has not read the
  supply rules.
