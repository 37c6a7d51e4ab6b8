date: 2026-02-26
time: "19:00"
players: {allied: Lynx, axis: Adder}
series: bocage
scenario: 2
winner: axis
command_left: {allied: 4, axis: 1}
victory_points: {allied: 3, axis: 4}
last_initiative: allied
notes: >-
  The flamethrower got within one hex of the cider press. The medic kept the squad
  inside on its feet until the last round.
