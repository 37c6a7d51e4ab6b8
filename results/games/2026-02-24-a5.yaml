date: 2026-02-24
time: "19:30"
players: {allied: Lynx, axis: Boar}
rolls: {allied: 3, axis: 1}
from: A8
to: A5
winner: allied
notes: >-
  The garrison finally ran out of mortar bombs. Cherbourg is next.
