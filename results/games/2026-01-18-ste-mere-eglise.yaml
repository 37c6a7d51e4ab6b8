date: 2026-01-18
time: "15:30"
players: {allied: Lynx, axis: Boar}
rolls: {allied: 3, axis: 1}
from: Utah
to: Ste-Mere-Eglise
winner: allied
notes: >-
  The square changed hands twice before a bazooka team got into the church tower. **The
  first city is free.**
