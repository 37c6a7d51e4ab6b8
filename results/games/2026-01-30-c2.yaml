date: 2026-01-30
time: "19:00"
players: {allied: Otter, axis: Rookie}
initiative: allied
from: Bayeux
to: C2
vehicles: {allied: 4, axis: 1}
winner: allied
notes: >-
  Rookie's first game, with a borrowed army. Lost the crossroads, but took two Shermans
  with it and is already pricing half-tracks.
