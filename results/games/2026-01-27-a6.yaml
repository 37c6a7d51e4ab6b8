date: 2026-01-27
time: "19:30"
players: {allied: Lynx, axis: Stoat}
rolls: {allied: 1, axis: 2}
from: Ste-Mere-Eglise
to: A6
winner: allied
notes: >-
  The coastal battery's guns all pointed out to sea. Lynx came in by the back door.
