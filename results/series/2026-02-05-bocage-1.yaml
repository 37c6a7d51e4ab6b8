date: 2026-02-05
time: "19:00"
players: {allied: Lynx, axis: Adder}
series: bocage
scenario: 1
winner: allied
command_left: {allied: 2, axis: 4}
victory_points: {allied: 5, axis: 2}
last_initiative: allied
notes: >-
  The engineers cut the wire in round two and the crossroads fell in round six. Adder
  saved command points for a counter-attack that never came.
