date: 2026-01-25
time: "13:00"
players: {allied: Heron, axis: Raven}
initiative: allied
from: Juno
to: E1
winner: allied
notes: >-
  The Canadians cleared the radar station bunker by bunker. Caen's spires are in sight.
