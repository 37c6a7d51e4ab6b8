- name: a winner's tickets leave the list, and a prize with none left has no player
  records:
    f: &fox {kind: ruling, date: 2026-02-01, reason: Agreed, player: Fox, coins: 5}
    b: &badger {kind: ruling, date: 2026-02-01, reason: Agreed, player: Badger, coins: 3}
    r: "kind: raffle\ndate: 2026-03-01\ntickets: {Fox: 5, Badger: 3}\nprizes: [Box, Dice, Tape]\nseed: 0416\n"
  problems: 0
  expect:
    raffles: {r: [{prize: Box, player: Badger}, {prize: Dice, player: Fox}, {prize: Tape, player: null}]}

- name: without a seed nothing is drawn, and a side's raffle leaves out the other and the inactive
  records:
    f: *fox
    b: *badger
    j: {kind: join, date: 2026-01-20, player: Otter, side: allied}
    o: {kind: ruling, date: 2026-02-01, reason: Agreed, player: Otter, coins: 2}
    away: {kind: roster, date: 2026-03-01, player: Otter, active: false}
    c: {kind: coins, date: 2026-03-01, player: Fox, reason: paint}
    r: {kind: raffle, date: 2026-03-01, side: allied, tickets: {Fox: 6}, prizes: [Box]}
  problems: 0
  expect: {raffles: {r: []}}

- name: a coin filed late draws a warning and never redraws the raffle
  records:
    f: *fox
    b: *badger
    r: {kind: raffle, date: 2026-03-01, tickets: {Fox: 5}, prizes: [Box, Dice], seed: "7"}
  warning: ["Badger has 0, not 3"]
  expect: {raffles: {r: [{player: Fox}, {player: null}]}}

- name: a raffle has prizes, and lists known players once
  records:
    n: {kind: roster, date: 2026-02-01, player: Fox, rename: Vixen}
    a: {kind: raffle, date: 2026-03-01, tickets: {Fox: 1}, prizes: []}
    b: {kind: raffle, date: 2026-03-01, tickets: {Fox: 1, Vixen: 1}, prizes: [Box]}
    c: {kind: raffle, date: 2026-03-01, tickets: {Otter: 1}, prizes: [Box]}
  error: [nothing to win, Vixen is listed twice, Otter has not joined]
  problems: 3
