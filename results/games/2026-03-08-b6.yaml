date: 2026-03-08
time: "13:00"
players: {allied: Kestrel, axis: Stoat}
rolls: {allied: 3, axis: 2}
from: B4
to: B6
winner: axis
notes: >-
  The breakout towards Coutances got as far as the second hedge. Stoat had a Panzerfaust
  behind every gate.
