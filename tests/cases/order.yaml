- name: an attack declared before its target fell is overtaken, with the modifiers it had
  records:
    a: {date: 2026-02-01, players: &pair {allied: Fox, axis: Badger}, initiative: allied, from: Juno, to: E1, winner: axis}
    b: {date: 2026-02-02, players: *pair, initiative: allied, from: Juno, to: E1, winner: allied}
    c: {date: 2026-02-05, players: *pair, initiative: allied, from: Sword, to: E1, winner: axis, declared: 2026-02-02}
  expect:
    games: {c: {outcome: overtaken, break_limit: {allied: 3, axis: 2}}}
    sectors: {E1: {holder: allied, markers: 0}}

- name: an attack declared after its target fell is stranded
  records:
    b: {date: 2026-02-02, players: *pair, initiative: allied, from: Juno, to: E1, winner: allied}
    c: {date: 2026-02-05, players: *pair, initiative: allied, from: Sword, to: E1, winner: axis, declared: 2026-02-03}
  error: [E1 was already Allied, friendly, uphold]
  expect:
    games: {c: {outcome: stranded, break_limit: absent}}
    players: {Badger: {games: 2, wins: 1, coins: 2}}

- name: an attack is declared no later than it is played
  records:
    a: {date: 2026-02-01, players: *pair, initiative: allied, from: Juno, to: E1, winner: allied, declared: 2026-02-02}
  error: [declared is after the game]

- name: a declaration does not reach into an earlier season
  allied: [E1]
  records:
    s: {kind: season, date: 2026-03-01, last_day: 2026-05-24}
    a: {date: 2026-03-02, players: *pair, initiative: allied, from: E1, to: Caen, winner: allied, declared: 2026-02-27}
  error: [stranded]

- name: untimed games come after timed ones
  records:
    a: {date: 2026-02-01, players: *pair, initiative: allied, from: Juno, to: E1, winner: allied}
    b: {date: 2026-02-01, players: *pair, initiative: allied, from: Sword, to: E1, winner: allied, time: "23:00"}
  problems: 0
  expect: {games: {a: {outcome: overtaken}, b: {outcome: captured}}}

- name: ids that decide an outcome draw a warning
  records:
    a10: {date: 2026-02-01, players: *pair, initiative: allied, from: Juno, to: E1, winner: allied}
    a9: {date: 2026-02-01, players: *pair, initiative: allied, from: Sword, to: E1, winner: allied}
  warning: [only file names set the order, a10.yaml, a9.yaml]
  expect: {games: {a10: {outcome: captured}, a9: {outcome: overtaken}}}

- name: ids that decide nothing draw none
  records:
    a: {date: 2026-02-01, players: *pair, initiative: allied, from: Juno, to: E1, winner: axis}
    b: {date: 2026-02-01, players: *pair, initiative: allied, from: Sword, to: E1, winner: axis}
  problems: 0
  expect: {sectors: {E1: {markers: 2}}}

- name: a game comes before a ruling of the same time
  records:
    a: {kind: ruling, date: 2026-02-01, reason: Agreed, sector: E1, holder: allied}
    b: {date: 2026-02-01, players: *pair, initiative: allied, from: Juno, to: E1, winner: allied}
  expect: {games: {b: {outcome: captured}}}

- name: a timed ruling takes its place among the games
  records:
    r: {kind: ruling, date: 2026-02-01, reason: Agreed, time: "18:00", sector: E1, holder: allied}
    b: {date: 2026-02-01, players: *pair, initiative: allied, from: Juno, to: E1, winner: allied, time: "19:00"}
  expect: {games: {b: {outcome: overtaken}}}

- name: a time with an offset is read in the campaign's zone, even across midnight
  campaign: {today: 2026-02-01}
  records:
    a: {date: "2026-02-02T01:30:00Z", players: *pair, initiative: allied, from: Juno, to: E1, winner: allied}
    b: {date: 2026-02-01, players: *pair, initiative: allied, from: Sword, to: E1, winner: allied, time: "21:00"}
  expect: {games: {a: {outcome: captured}, b: {outcome: overtaken}}}

- name: an upheld game is overtaken if its attacker holds the target
  allied: [E1]
  records:
    a: {date: 2026-02-02, players: *pair, initiative: allied, from: Juno, to: E1, winner: axis}
    u: {kind: ruling, date: 2026-01-20, reason: Agreed, uphold: A.yaml}
  expect: {games: {a: {outcome: overtaken}}, sectors: {E1: {markers: 0}}}

- name: upholding excuses an attack that no board allows
  records:
    a: {date: 2026-02-02, players: *pair, initiative: allied, from: Juno, to: Cherbourg, winner: allied}
    u: {kind: ruling, date: 2026-02-09, reason: Agreed, uphold: a}
  expect: {sectors: {Cherbourg: {holder: allied}}}

- name: an upheld Axis paradrop has no penalty and makes no airhead
  allied: [B1]
  records:
    a: {date: 2026-02-02, players: *pair, initiative: axis, from: E9, to: B1, winner: axis, paradrop: true}
    u: {kind: ruling, date: 2026-02-09, reason: Agreed, uphold: a}
  expect: {games: {a: {break_limit: {axis: 4}}}, sectors: {B1: {holder: axis, source: false}}}

- name: one game with a time and one without are duplicates
  records:
    a: {date: 2026-02-01, players: *pair, initiative: allied, from: Juno, to: E1, winner: axis}
    b: {date: 2026-02-01, players: *pair, initiative: allied, from: Juno, to: E1, winner: axis, time: "19:00"}
  error: ["b.yaml:1: error: this repeats results/a.yaml"]
  expect: {players: {Fox: {games: 1}}}

- name: a team in another order, under an old name, is still a duplicate
  records:
    j: {kind: join, date: 2026-01-20, player: Otter, side: allied, aliases: [Ottie]}
    a: {date: 2026-02-01, players: {allied: [Fox, Otter], axis: Badger}, friendly: true, winner: axis}
    b: {date: 2026-02-01, players: {axis: Badger, allied: [Ottie, Fox]}, friendly: true, winner: axis}
  error: [this repeats results/a.yaml]

- name: a voided record is skipped, even a faulty one
  records:
    a: {date: 2026-02-01, players: *pair, initiative: allied, from: Juno, to: Nowhere, winner: allied}
    v: {kind: ruling, date: 2026-02-09, reason: Agreed, void: a}
  problems: 0
  expect: {players: {Fox: {games: 0}}}

- name: voiding a void restores the record
  records:
    a: {date: 2026-02-01, players: *pair, initiative: allied, from: Juno, to: E1, winner: allied}
    v: {kind: ruling, date: 2026-02-09, reason: Agreed, void: a}
    w: {kind: ruling, date: 2026-02-10, reason: Agreed, void: v}
  expect: {sectors: {E1: {holder: allied}}}

- name: rulings cannot void each other
  records:
    v: {kind: ruling, date: 2026-02-09, reason: Agreed, void: w}
    w: {kind: ruling, date: 2026-02-10, reason: Agreed, void: v}
  error: [void each other]

- name: a ruling names a record that exists
  records:
    first-game: {date: 2026-02-01, players: *pair, initiative: allied, from: Juno, to: E1, winner: allied}
    v: {kind: ruling, date: 2026-02-09, reason: Agreed, void: frist-game}
    u: {kind: ruling, date: 2026-02-09, reason: Agreed, uphold: join-fox}
  error: [did you mean first-game, no game has the id join-fox]

- name: a ruling does exactly one thing
  records:
    r: {kind: ruling, date: 2026-02-09, reason: Agreed, player: Fox, coins: 1, sector: E1, markers: 1}
    s: {kind: ruling, date: 2026-02-09, reason: Agreed, sector: E1}
    t: {kind: ruling, date: 2026-02-09, reason: Agreed, coins: 1}
  error: [exactly one thing, nothing changes, "`player` is missing"]
  problems: 3

- name: a ruling on the holder clears markers, unless it names the present holder
  records:
    a: {kind: ruling, date: 2026-02-01, reason: Agreed, sector: E1, markers: 2}
    b: {kind: ruling, date: 2026-02-01, reason: Agreed, sector: E2, markers: 3}
    c: {kind: ruling, date: 2026-02-02, reason: Agreed, sector: E1, holder: allied}
    d: {kind: ruling, date: 2026-02-02, reason: Agreed, sector: E2, holder: axis}
  expect: {sectors: {E1: {holder: allied, markers: 0}, E2: {holder: axis, markers: 3}}}

- name: no ruling gives away a landing sector
  records:
    r: {kind: ruling, date: 2026-02-09, reason: Agreed, sector: Utah, holder: axis}
  error: [never changes hands]

- name: a ruling that can have no effect draws a warning
  allied: [Caen]
  records:
    m: {kind: ruling, date: 2026-02-09, reason: Agreed, sector: Caen, markers: 2}
    h: {kind: ruling, date: 2026-02-09, reason: Agreed, sector: E1, airhead: true}
  warning: [Caen is cut off, this does nothing]
  expect: {sectors: {Caen: {markers: 0}, E1: {source: false}}}

- name: ids are unique across folders, whatever their case
  records:
    feb/a.yaml: {date: 2026-02-01, players: *pair, initiative: allied, from: Juno, to: E1, winner: axis}
    mar/A.YML: {date: 2026-03-01, players: *pair, initiative: allied, from: Juno, to: E1, winner: axis}
  error: [has the same id]
  problems: 1

- name: either extension is read in any case and any folder, and clutter is not
  records:
    feb/week-1/a.YML: {date: 2026-02-01, players: *pair, initiative: allied, from: Juno, to: E1, winner: allied}
    README.md: Reports go here.
    .DS_Store: clutter
    ._a.jpg: clutter
  problems: 0
  expect: {games: {a: {outcome: captured}}}
