date: 2026-01-23
time: "20:30"
players: {allied: Lynx, axis: Stoat}
initiative: allied
from: Omaha
to: B2
vehicles: {allied: 4, axis: 2}
winner: allied
notes: >-
  A quiet walk through the orchards, until the last farmhouse. That took the rest of the
  evening.
