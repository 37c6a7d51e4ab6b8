date: 2026-02-13
time: "18:30"
players: {allied: Kestrel, axis: Boar}
rolls: {allied: 1, axis: 3}
from: B3
to: A7
vehicles: {allied: 1, axis: 3}
winner: allied
notes: >-
  Boar threw everything at the drop zone to reopen the road north. The last gammon bomb
  stopped the last tank.
