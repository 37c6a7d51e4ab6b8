date: 2026-01-16
time: "18:30"
players: {allied: Fox, axis: Badger}
rolls: {allied: 5, axis: 1}
from: Gold
to: D2
vehicles: {allied: 5, axis: 2}
winner: allied
notes: >-
  The first game of the campaign. The Shermans swam ashore, mostly, and were through the
  seawall by turn three.
