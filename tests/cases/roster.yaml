- name: nobody plays or claims before the day they join
  records:
    j: {kind: join, date: 2026-02-02, player: Otter, side: axis}
    k: {kind: join, date: 2026-02-02, player: Wren, side: axis}
    a: {date: 2026-02-01, players: {allied: Fox, axis: Otter}, friendly: true, winner: allied}
    b: {kind: coins, date: 2026-02-01, player: Wren, reason: paint}
    c: {date: 2026-02-02, players: {allied: Fox, axis: Otter}, friendly: true, winner: allied}
  error: [Otter joined on 2026-02-02, Wren joined on 2026-02-02]
  expect: {players: {Otter: {games: 1}}}

- name: a misspelt player gets a suggestion, and a team needs a list
  records:
    a: {date: 2026-02-01, players: {allied: Fox, axis: Bagder}, friendly: true, winner: allied}
    b: {date: 2026-02-02, players: {allied: Otter and Wren, axis: Badger}, friendly: true, winner: axis}
  error: [did you mean Badger, write a team as a list]

- name: a name is taken once, whatever its case, but accents tell players apart
  records:
    a: {kind: join, date: 2026-01-20, player: FOX, side: axis}
    b: {kind: join, date: 2026-01-20, player: José, side: axis}
    c: {kind: join, date: 2026-01-20, player: Jose, side: allied}
  error: [a.yaml, join-fox.yaml]
  problems: 1
  expect: {players: {José: {side: axis}, Jose: {side: allied}}}

- name: a side's name or draw is no name for a player
  records:
    a: {kind: join, date: 2026-01-20, player: German, side: axis}
    b: {kind: join, date: 2026-01-20, player: Draw, side: axis}
    c: {kind: roster, date: 2026-02-01, player: Fox, rename: Allies}
  error: [would be read as a side or a draw]
  problems: 3

- name: old names and nicknames go on working
  records:
    j: {kind: join, date: 2026-01-20, player: Otter, side: axis, aliases: [Ottie]}
    r: {kind: roster, date: 2026-02-01, player: Ottie, rename: Mink, side: allied}
    a: {date: 2026-02-02, players: {allied: Fox, axis: Otter}, friendly: true, winner: allied}
    b: {date: 2026-02-03, players: {allied: Fox, axis: ottie}, friendly: true, winner: allied}
    c: {date: 2026-02-04, players: {allied: Fox, axis: Mink}, friendly: true, winner: allied}
  expect: {players: {Mink: {games: 3, side: allied}, Otter: absent}}

- name: a new name belongs to whoever took it first
  records:
    r: {kind: roster, date: 2026-02-01, player: Fox, rename: Vixen}
    a: {date: 2026-02-02, players: {allied: Vixen, axis: Badger}, friendly: true, winner: allied}
    late: {kind: join, date: 2026-02-10, player: Vixen, side: axis}
  error: [late.yaml]
  problems: 1
  expect: {players: {Vixen: {side: allied, games: 1}, Fox: absent}}

- name: a roster record changes something
  records:
    r: {kind: roster, date: 2026-02-01, player: Fox, rename: null}
  error: [nothing changes]
