kind: roster
date: 2026-02-22
player: Rookie
rename: Rook
notes: >-
  Nobody who has held Caen against Fox is a rookie.
