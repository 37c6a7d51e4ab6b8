- name: the Axis has the initiative with a roll two higher
  records:
    a: {date: 2026-02-01, players: &pair {allied: Fox, axis: Badger}, rolls: {allied: 3, axis: 5}, from: E1, to: Juno, winner: allied}
  expect: {games: {a: {outcome: repelled}}, sectors: {Juno: {markers: 1}}}

- name: the initiative bonus is a setting
  campaign: {rules: {initiative_bonus: 0}}
  records:
    a: {date: 2026-02-01, players: *pair, rolls: {allied: 3, axis: 4}, initiative: allied, from: Juno, to: E1, winner: allied}
  error: [give the initiative to axis]

- name: an attack names its sectors and the initiative
  records:
    a: {date: 2026-02-01, players: *pair, winner: allied}
  error: ["a.yaml:1: error: `from` is missing", "`to` is missing", "`initiative` is missing"]
  problems: 3

- name: a sector cannot attack itself
  records:
    a: {date: 2026-02-01, players: *pair, initiative: axis, from: E1, to: E1, winner: axis}
  error: [are both E1]

- name: the Axis never attacks out of a landing sector
  records:
    a: {date: 2026-02-01, players: *pair, initiative: axis, from: Juno, to: E1, winner: axis}
  error: [always Allied]

- name: the Axis cannot paradrop
  allied: [E1, Caen]
  records:
    a: {date: 2026-02-01, players: *pair, initiative: axis, from: B1, to: Caen, winner: axis, paradrop: true}
  error: [Axis side cannot make a paradrop]
  expect: {games: {a: absent}}

- name: paradrops can be switched off
  allied: [E1]
  campaign: {rules: {paradrops: false}}
  records:
    a: {date: 2026-02-01, players: *pair, initiative: allied, from: E1, to: B1, winner: allied, paradrop: true}
  error: [allow no paradrop]

- name: a paradrop cannot land beside a beach
  allied: [E1]
  records:
    a: {date: 2026-02-01, players: *pair, initiative: allied, from: E1, to: C1, winner: allied, paradrop: true}
  error: [C1 borders, cannot reach it]

- name: a paradrop cannot land beside any Allied sector
  allied: [E1, E6]
  records:
    a: {date: 2026-02-01, players: *pair, initiative: allied, from: E6, to: E2, winner: allied, paradrop: true}
    b: {date: 2026-02-01, players: *pair, initiative: allied, from: E1, to: E4, winner: allied, paradrop: true}
  error: [E4 bordered Allied E6]
  expect: {games: {b: {outcome: stranded}}}

- name: a paradrop starts from the front line
  allied: [Caen, E1, E2, E3, E4, E6, D5]
  records:
    a: {date: 2026-02-01, players: *pair, initiative: allied, from: Caen, to: B1, winner: allied, paradrop: true}
  error: [Caen bordered no Axis sector]

- name: a paradrop brings no vehicles
  allied: [E1]
  records:
    a: {date: 2026-02-01, players: *pair, initiative: allied, from: E1, to: B1, winner: allied, paradrop: true, vehicles: {allied: 1}}
  error: [brings no vehicles]

- name: repelling a paradrop earns a marker
  allied: [E1]
  records:
    a: {date: 2026-02-01, players: *pair, initiative: allied, from: E1, to: B1, winner: axis, paradrop: true, vehicles: {allied: 0, axis: 3}}
  expect: {games: {a: {outcome: repelled}}, sectors: {B1: {markers: 1}}}

- name: the side with more vehicles attacks on the table
  records:
    a: {date: 2026-02-01, players: *pair, initiative: allied, from: Juno, to: E1, winner: allied, vehicles: {allied: 1, axis: 2}, scenario_attacker: allied}
    b: {date: 2026-02-02, players: *pair, initiative: allied, from: Sword, to: E2, winner: allied, vehicles: {allied: 2, axis: 2}, scenario_attacker: axis}
  error: [a.yaml, axis has more vehicles]
  problems: 1
  expect: {sectors: {E2: {holder: allied}}}

- name: every modifier's amount is a setting
  allied: [E1]
  campaign:
    rules: {adjacency_bonus: 2, landing_bonus: 5, reinforcement_bonus: 3, flooded_paradrop_penalty: 4, unsupplied_morale_penalty: 2}
  records:
    a: {date: 2026-02-01, players: *pair, initiative: allied, from: Sword, to: E2, winner: axis}
    b: {date: 2026-02-02, players: *pair, initiative: allied, from: Sword, to: E2, winner: draw}
    c: {date: 2026-02-03, players: *pair, initiative: allied, from: E1, to: B1, winner: draw, paradrop: true}
    d: {kind: ruling, date: 2026-02-04, reason: Agreed, sector: E6, holder: allied}
    e: {date: 2026-02-05, players: *pair, initiative: allied, from: E6, to: Caen, winner: draw}
  expect:
    games: {b: {break_limit: {allied: 7, axis: 3}}, c: {break_limit: {allied: -4}}, e: {morale: {allied: -2}}}

- name: a draw changes nothing, and a held beachhead keeps its markers
  records:
    a: {date: 2026-02-01, players: *pair, initiative: axis, from: C1, to: Omaha, winner: allied}
    b: {date: 2026-02-02, players: *pair, initiative: axis, from: C1, to: Omaha, winner: axis}
    c: {date: 2026-02-03, players: *pair, initiative: axis, from: C1, to: Omaha, winner: draw}
  expect:
    games: {b: {outcome: beachhead-held, break_limit: {allied: 4}}, c: {outcome: drawn}}
    sectors: {Omaha: {markers: 1}}
    players: {Fox: {games: 3, wins: 1, coins: 3}}

- name: a failed attack can lose its origin, but never a landing sector
  allied: [E1]
  campaign: {rules: {failed_attack_loses_origin: true}}
  records:
    a: {date: 2026-02-01, players: *pair, initiative: allied, from: E1, to: Caen, winner: axis}
    b: {date: 2026-02-02, players: *pair, initiative: allied, from: Juno, to: E1, winner: axis}
  expect: {sectors: {E1: {holder: axis, markers: 1}, Juno: {holder: allied}, Caen: {markers: 1}}}

- name: a friendly game need not be legal
  records:
    a: {date: 2026-02-01, players: *pair, initiative: axis, from: Utah, to: E9, winner: axis, friendly: true}
  expect:
    games: {a: {outcome: friendly, break_limit: absent, morale: absent}}
    players: {Badger: {wins: 1, coins: 1}}

- name: a mission with sectors is an attack too
  records:
    a: {date: 2026-02-01, players: *pair, initiative: allied, from: Juno, to: E1, mission: hells-highway, tally: {destroyed: 0, exited: 12, on_table: 0, not_entered: 0}}
  expect: {games: {a: {outcome: captured}}}

- name: each player of a team earns the win, and any of them names the winner
  records:
    j: {kind: join, date: 2026-01-20, player: Otter, side: axis}
    a: {date: 2026-02-01, players: {allied: [Fox, Otter], axis: Badger}, initiative: allied, from: Juno, to: E1, winner: otter}
  expect: {players: {Otter: {side: axis, wins: 1, coins: 1}, Fox: {wins: 1}}}

- name: the winner played the game
  records:
    j: {kind: join, date: 2026-01-20, player: Otter, side: axis}
    a: {date: 2026-02-01, players: *pair, initiative: allied, from: Juno, to: E1, winner: Otter}
  error: [neither a side nor one of this game's players]

- name: a source supplies only its own side, and again when retaken
  allied: [C7, D8, E9]
  records:
    r: {kind: ruling, date: 2026-02-01, reason: Agreed, sector: E9, holder: axis}
  expect:
    sectors: {C7: {source: false, supplied: false}, E9: {source: true, supplied: true}}

- name: a side with no source is cut off everywhere
  allied: [C7, D8, E9]
  expect: {sectors: {Caen: {supplied: false}, Cherbourg: {supplied: false}}}

- name: an airhead gives no landing bonus, and its capture ends it for good
  allied: [E1]
  records:
    a: {date: 2026-02-01, players: *pair, initiative: allied, from: E1, to: E6, winner: allied, paradrop: true}
    b: {date: 2026-02-02, players: *pair, initiative: axis, from: Caen, to: E6, winner: axis}
    c: {date: 2026-02-03, players: *pair, initiative: allied, from: E1, to: Caen, winner: allied}
    d: {date: 2026-02-04, players: *pair, initiative: allied, from: Caen, to: E6, winner: allied}
  expect:
    games: {b: {break_limit: {allied: 0}}}
    sectors: {E6: {holder: allied, source: false}}

- name: a new airhead can leave a friendly sector unsupplied
  allied: [E1, Caen, E6]
  records:
    r: {kind: ruling, date: 2026-02-01, reason: Agreed, sector: D6, holder: allied, airhead: true}
  expect: {sectors: {D6: {source: true}, E6: {supplied: false}, Caen: {supplied: true}}}
