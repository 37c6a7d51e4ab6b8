date: 2026-02-08
time: "15:30"
players: {allied: Wren, axis: Rookie}
friendly: true
winner: allied
notes: >-
  A teaching game for Wren, who asked what a flank was and then turned one.
