- name: a round is paid under its last day's settings, ahead of the next day's amendment
  campaign: {today: 2026-01-19}
  ruleset: &wage
    settings: {wage: {default: 1}}
    resources: {gold: {}}
    after_round: [{name: Wage, add: wage, to: gold}]
  records:
    a: {kind: amendment, date: 2026-01-12, reason: A rise, rules: {wage: 10}}
    b: {kind: amendment, date: 2026-01-18, reason: A rise, rules: {wage: 100}}
    c: {kind: amendment, date: 2026-01-19, reason: A rise, rules: {wage: 1000}}
  expect: {round: 3, owners: {red: {resources: {gold: 101}}}}

- name: a round is not paid on its own last day
  campaign: {today: 2026-01-11}
  ruleset: *wage
  expect: {round: 1, owners: {red: {resources: {gold: 0}}}}

- name: the short last round closes with the season, and none after it
  campaign: {last_day: 2026-01-13, today: 2026-02-20}
  ruleset: *wage
  expect: {round: 2, owners: {red: {resources: {gold: 2}}}, victory: {date: "2026-01-14"}}

- name: a campaign that has not opened is in round 1
  campaign: {starts: 2026-02-10}
  ruleset: *wage
  expect: {round: 1, victory: null, owners: {red: {resources: {gold: 0}}}}

- name: the campaign's rules beat the ruleset's, a phase beats those, and that day's amendment beats it
  campaign: {rules: {wage: 10}, today: 2026-01-26}
  ruleset:
    <<: *wage
    rules: {wage: 5}
    phases:
      - {name: Late, round: 3, rules: {wage: 7}}
      - {name: Middle, round: 2, rules: {wage: 100}}
  records:
    a: {kind: amendment, date: 2026-01-19, reason: Too low, rules: {wage: 1000}}
  expect: {owners: {red: {resources: {gold: 1110}}}}

- name: after an event, settings are as if it had never been
  ruleset: *wage
  records:
    long: {kind: amendment, date: 2026-01-05, until: 2026-01-18, reason: Boom, rules: {wage: 10}}
    inner: {kind: amendment, date: 2026-01-06, until: 2026-01-11, reason: Fair, rules: {wage: 100}}
    lasting: {kind: amendment, date: 2026-01-19, reason: A rise, rules: {wage: 1000}}
    late: {kind: amendment, date: 2026-01-20, until: 2026-01-24, reason: Slump, rules: {wage: 0}}
  expect: {owners: {red: {resources: {gold: 1110}}}}

- name: an amendment made during an event outlasts it
  campaign: {today: 2026-01-12}
  ruleset: *wage
  records:
    event: {kind: amendment, date: 2026-01-05, until: 2026-01-08, reason: Boom, rules: {wage: 10}}
    lasting: {kind: amendment, date: 2026-01-06, reason: A rise, rules: {wage: 3}}
  expect: {owners: {red: {resources: {gold: 3}}}}

- name: an event cannot end before it begins
  ruleset: *wage
  records:
    e: {kind: amendment, date: 2026-01-09, until: 2026-01-08, reason: Boom, rules: {wage: 10}}
  error: ["e.yaml:3", before its start]

- name: a new rule of supply takes markers off what it cuts off
  ruleset: {}
  records:
    a: {kind: ruling, date: 2026-01-05, reason: Set-up, sector: C3, holder: red, markers: 2}
    e: {kind: amendment, date: 2026-01-09, until: 2026-01-10, reason: Snow, rules: {supply: connected}}
  expect: {sectors: {C3: {supplied: true, markers: 0}}}

- name: a new season starts the accounts afresh, and gives players their homes again
  campaign: {today: 2026-01-21}
  ruleset:
    <<: *wage
    owners: players
    resources: {gold: {start: 5}}
  records:
    a: {date: 2026-01-06, players: [Fox, Badger], attacker: Fox, from: A1, to: A2, winner: Fox}
    s: {kind: season, date: 2026-01-14, last_day: 2026-03-01}
  expect:
    round: 2
    sectors: {A1: {holder: Fox, source: true}, A2: {holder: null}}
    owners: {Fox: {games: 0, sectors: 1, resources: {gold: 6}}}
    players: {Fox: {games: 1}}

- name: a latecomer starts with the start, and is paid from the round they join in
  ruleset:
    <<: *wage
    owners: players
    resources: {gold: {start: 5}}
  records:
    j: {kind: join, date: 2026-01-19, player: Wren}
    h: {kind: roster, date: 2026-01-20, player: Wren, home: C3, rename: Jay}
  expect: {owners: {Jay: {sectors: 1, resources: {gold: 6}}, Wren: absent}, sectors: {C3: {holder: Jay}}}

- name: a home that is taken leaves the player in the campaign without one
  ruleset: {owners: players}
  records:
    z: {kind: join, date: 2026-01-05, player: Wren, home: A1}
  error: ["z.yaml:4", A1 was Fox’s]
  expect: {owners: {Wren: {sectors: 0}}}

- name: players who own have no side, and none is called none
  ruleset: {owners: players}
  records:
    a: {kind: join, date: 2026-01-05, player: Wren, side: red}
    b: {kind: join, date: 2026-01-05, player: None}
    c: {kind: join, date: 2026-01-05, player: Red}
  error: [a.yaml, no meaning, b.yaml, nobody]
  problems: 2

- name: a ruling makes land neutral, and gives or takes within the bounds
  ruleset: {resources: {gold: {start: 5, most: 9}}}
  records:
    a: {kind: ruling, date: 2026-01-05, reason: Set-up, sector: A2, holder: red, markers: 1}
    b: {kind: ruling, date: 2026-01-06, reason: Revolt, sector: A2, holder: none}
    c: {kind: ruling, date: 2026-01-06, reason: Gift, side: red, resource: Gold, amount: 50}
    d: {kind: ruling, date: 2026-01-06, reason: Fine, player: Badger, resource: gold, amount: -50}
  expect:
    sectors: {A2: {holder: null, markers: 0, supplied: false}}
    owners: {red: {resources: {gold: 9}}, blue: {resources: {gold: 0}}}

- name: no ruling takes a player's home
  ruleset: {owners: players}
  records:
    a: {kind: ruling, date: 2026-01-06, reason: Revolt, sector: A1, holder: Badger}
    b: {kind: ruling, date: 2026-01-06, reason: Gift, sector: B2, holder: badger}
  error: [a.yaml, never changes hands]
  expect: {sectors: {A1: {holder: Fox}, B2: {holder: Badger}}}

- name: what a round pays counts as its last day, and no round closes once it is won
  ruleset:
    <<: *wage
    victory: [{id: rich, if: [gold >= 2, is blue]}]
  expect:
    victory: {side: blue, date: "2026-01-19", reason: rich}
    owners: {blue: {resources: {gold: 2}}}

- name: tests that fail for one record restart the count
  ruleset: &town
    victory: [{id: town, if: objectives, days: 3}]
  records:
    a: {kind: ruling, date: 2026-01-06, reason: Test, sector: B2, holder: red}
    b: {kind: ruling, date: 2026-01-08, time: "10:00", reason: Test, sector: B2, holder: none}
    c: {kind: ruling, date: 2026-01-08, time: "11:00", reason: Test, sector: B2, holder: red}
  expect: {victory: {side: red, date: "2026-01-11"}}

- name: a hold has not won the day before it ends
  campaign: {today: 2026-01-08}
  ruleset: *town
  records:
    a: {kind: ruling, date: 2026-01-06, reason: Test, sector: B2, holder: red}
  expect: {victory: null}

- name: a rule met on the deadline beats it
  campaign: {last_day: 2026-01-08}
  ruleset: *town
  records:
    a: {kind: ruling, date: 2026-01-06, reason: Test, sector: B2, holder: blue}
  expect: {victory: {side: blue, date: "2026-01-09", reason: town}}

- name: a rule met a day after the deadline is too late
  campaign: {last_day: 2026-01-07}
  ruleset: *town
  records:
    a: {kind: ruling, date: 2026-01-06, reason: Test, sector: B2, holder: blue}
  expect: {victory: {side: null, winners: [blue, green, red], date: "2026-01-08", reason: deadline}}

- name: the first rule that anyone meets decides, for the best ranked of those who meet it
  ruleset:
    standings: [value]
    victory:
      - {id: miners, if: holds mine, days: 0}
      - {id: town, if: objectives}
  records:
    a:
      kind: ruling
      date: 2026-01-06
      reason: Test
      sectors: {B2: {holder: blue}, A2: {holder: red}, C2: {holder: green}, C3: {holder: green}}
  expect: {victory: {side: green, date: "2026-01-07", reason: miners}, owners: {blue: {rank: 1}}}

- name: a lead is lost to a game that the leader was not in
  map: false
  ruleset:
    owners: players
    victory: [{id: clear, if: ahead wins >= 1, days: 3}]
  records:
    a: {date: 2026-01-06, players: [Fox, Badger], winner: Fox}
    b: {date: 2026-01-08, players: [Otter, Badger], winner: Otter}
    c: {date: 2026-01-20, players: [Otter, Badger], winner: Otter}
  expect: {victory: {side: Otter, date: "2026-01-23"}}

- name: a rule can wait for a round
  ruleset: {victory: [{id: late, if: [round >= 3, is green]}]}
  expect: {victory: {side: green, date: "2026-01-20"}}

- name: head-to-head counts only games among those still level, and the rest share a rank
  map: false
  ruleset: {owners: players, standings: [wins, head-to-head]}
  records:
    j: {kind: join, date: 2026-01-05, player: Wren}
    k: {kind: join, date: 2026-01-05, player: Jay}
    a: {date: 2026-01-06, players: [Fox, Wren], winner: Fox}
    b: {date: 2026-01-07, players: [Badger, Fox, Jay], winner: Badger}
    c: {date: 2026-01-08, players: [Otter, Wren], winner: Otter}
  expect:
    owners: {Badger: {rank: 1}, Fox: {rank: 2}, Otter: {rank: 2}, Wren: {rank: 4}, Jay: {rank: 4}}

- name: a phase lasts into the next season, with a warning
  campaign: {today: 2026-03-09}
  ruleset: &late_rise
    <<: *wage
    phases: [{name: Harvest, round: 8, rules: {wage: 5}}]
  records:
    next: &next_season {kind: season, date: 2026-03-02, last_day: 2026-05-31}
  warning:
    - "next.yaml:2: warning: this season opens with `wage: 5`, left over from the phase Harvest"
    - "give `wage: 1` in a phase of round 1, or in an amendment on 2026-03-02"
  problems: 1
  expect: {owners: {red: {resources: {gold: 5}}}}

- name: an amendment on a season's first day settles what a phase left over
  campaign: {today: 2026-03-09}
  ruleset: *late_rise
  records:
    next: *next_season
    same: {kind: amendment, date: 2026-03-02, reason: It stays, rules: {wage: 5}}
  problems: 0
  expect: {owners: {red: {resources: {gold: 5}}}}

- name: so does a phase of round 1
  campaign: {today: 2026-03-09}
  ruleset:
    <<: *wage
    phases: [{name: Sowing, round: 1, rules: {wage: 2}}, {name: Harvest, round: 8, rules: {wage: 5}}]
  records: {next: *next_season}
  problems: 0
  expect: {owners: {red: {resources: {gold: 2}}}}
