date: 2026-03-01
time: "13:00"
players: {allied: [Otter, Kestrel], axis: [Raven, Badger]}
initiative: allied
from: C4
to: Saint-Lo
winner: allied
photos: [2026-03-01-saint-lo.png]
notes: >-
  Four players, two tables pushed together and every ruin the store owns. Kestrel pinned
  the garrison from the ridge while Otter fought up from the cemetery to the cathedral.
  **Saint-Lô has fallen.**
