format: 1
title: Hell's Highway
summary: Twelve supply trucks run one narrow road while the enemy closes in from both sides.
credit: A community mission for Flames of War, the game by Battlefront Miniatures.
pieces: trucks
total: 12

tallies:
  destroyed: Destroyed
  exited: Through the exit
  on_table: Still on the road
  not_entered: Never entered

scoring:
  - {side: allied, tally: exited, every: 2}
  - {side: allied, tally: on_table, every: 4}
  - {side: axis, tally: destroyed, every: 2}
  - {side: axis, tally: not_entered, every: 4}

closing_point:
  threshold: 4
  compare: {allied: exited, axis: destroyed}
  alive: {allied: on_table}
