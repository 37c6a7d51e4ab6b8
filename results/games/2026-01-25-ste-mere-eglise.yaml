date: 2026-01-25
time: "18:00"
players: {allied: Lynx, axis: Stoat}
rolls: {allied: 3, axis: 6}
from: A8
to: Ste-Mere-Eglise
winner: allied
notes: >-
  Grenadiers came over the causeway behind three old French tanks. One gun, served by
  its last two men, stopped all three.
