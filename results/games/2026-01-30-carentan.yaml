date: 2026-01-30
time: "18:30"
players: {allied: Kestrel, axis: Boar}
initiative: allied
from: B2
to: Carentan
winner: allied
photos: [2026-01-30-carentan.png]
notes: >-
  Came in from the east this time, with bayonets, across a cabbage patch. Utah and Omaha
  are joined.
