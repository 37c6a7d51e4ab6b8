date: 2026-02-01
time: "13:00"
players: {allied: Lynx, axis: Adder}
initiative: allied
from: Ste-Mere-Eglise
to: A8
winner: axis
notes: >-
  The river was a lake, and the only dry ground was covered by a captured French tank.
