date: 2026-02-08
time: "13:00"
players: {allied: Kestrel, axis: Stoat}
initiative: allied
from: Ste-Mere-Eglise
to: A7
paradrop: true
vehicles: {allied: 0, axis: 1}
winner: allied
notes: >-
  Half the stick came down in a marsh and the other half on the enemy headquarters. The
  drop zone is secure, and supplies are coming in by air.
