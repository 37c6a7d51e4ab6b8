date: 2026-01-20
time: "19:00"
players: {allied: Otter, axis: Raven}
initiative: allied
from: Omaha
to: D1
vehicles: {allied: 4, axis: 2}
winner: allied
notes: >-
  Same bluff, same guns, far more smoke. The Rangers went up the draw that nobody was
  watching.
