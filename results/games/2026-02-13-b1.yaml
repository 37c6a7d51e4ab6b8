date: 2026-02-13
time: "20:30"
players: {allied: Wren, axis: Stoat}
initiative: allied
from: A9
to: B1
vehicles: {allied: 5, axis: 1}
winner: allied
notes: >-
  Wren's first game on the map: a patient advance from dyke to dyke, with never a squad
  out of cover.
