date: 2026-02-22
time: "13:00"
players: {allied: Wren, axis: Adder}
initiative: allied
from: Carentan
to: B4
winner: allied
notes: >-
  Three hedgerows in three hours, which the veterans say is good going.
