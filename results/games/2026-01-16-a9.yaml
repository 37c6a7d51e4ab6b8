date: 2026-01-16
time: "19:00"
players: {allied: Kestrel, axis: Stoat}
initiative: allied
from: Utah
to: A9
winner: allied
notes: >-
  Landed on the wrong stretch of sand and decided to start the war from there. The
  causeway was barely guarded.
