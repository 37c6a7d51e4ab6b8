date: 2026-02-06
time: "20:45"
players: {allied: Lynx, axis: Adder}
initiative: allied
from: B2
to: C1
vehicles: {allied: 4, axis: 2}
winner: allied
notes: >-
  A fine, close fight for the sluice gates. Only afterwards did anyone look at the next
  table, where Otter had already taken them.
