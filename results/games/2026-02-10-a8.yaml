date: 2026-02-10
time: "19:00"
players: {allied: Lynx, axis: Adder}
initiative: allied
from: Ste-Mere-Eglise
to: A8
winner: allied
notes: >-
  With paratroopers behind them, the defenders of the causeway had to look both ways.
  The peninsula is cut in two.
