- name: losing a city for an hour restarts the hold
  allied: &cities [Cherbourg, Ste-Mere-Eglise, Carentan, Bayeux, Caen, Saint-Lo, Coutances]
  campaign: {today: 2026-01-27}
  records:
    a: {date: 2026-01-20, players: &pair {allied: Fox, axis: Badger}, initiative: axis, from: E1, to: Caen, winner: axis, time: "18:00"}
    b: {kind: ruling, date: 2026-01-20, reason: Agreed, time: "19:00", sector: Caen, holder: allied}
  expect: {victory: {side: allied, date: "2026-01-27"}}

- name: a game on the day of victory is too late, and needs no sectors
  allied: *cities
  records:
    a: {date: 2026-01-23, players: *pair, initiative: axis, from: E1, to: Caen, winner: axis}
    b: {date: 2026-01-24, players: *pair, winner: axis}
  expect:
    victory: {date: "2026-01-23"}
    games: {a: {outcome: friendly}, b: {outcome: friendly}}
    sectors: {Caen: {holder: allied}}

- name: a shortened hold wins no earlier than its amendment
  allied: *cities
  records:
    m: {kind: amendment, date: 2026-01-21, reason: Balance, rules: {hold_days: 2}}
  expect: {victory: {date: "2026-01-21"}}

- name: an amendment comes before that day's victory check
  allied: *cities
  records:
    m: {kind: amendment, date: 2026-01-23, reason: Balance, rules: {hold_days: 10}}
  expect: {victory: {date: "2026-01-26"}}

- name: four cities win at the deadline
  allied: [Carentan, Bayeux, Caen, Saint-Lo]
  campaign: {today: 2026-06-01}
  expect: {victory: {side: allied, date: "2026-04-13", reason: deadline}, week: 12}

- name: the last day is still open
  campaign: {today: 2026-04-12}
  records:
    a: {date: 2026-04-12, players: *pair, initiative: allied, from: Juno, to: E1, winner: allied}
  expect: {victory: null, games: {a: {outcome: captured}}}

- name: a hold that ends with the deadline is the reason
  allied: *cities
  campaign: {last_day: 2026-01-22}
  expect: {victory: {date: "2026-01-23", reason: cities-held}, week: 1}

- name: the longest hold at the end of the calendar is no trouble
  allied: *cities
  campaign: {last_day: 2099-12-31, today: 2099-12-31, rules: {hold_days: 3650}}
  expect: {victory: {date: "2036-01-14"}}

- name: before the start it is week 1
  campaign: {today: 2026-01-12}
  expect: {week: 1, season: 1, victory: null}

- name: games and claims fall inside a season, and no later than today
  campaign: {last_day: 2026-02-28}
  records:
    a: {date: 2026-01-15, players: {allied: Fox, axis: Badger}, friendly: true, winner: allied}
    b: {kind: coins, date: 2026-03-01, player: Fox, reason: paint}
    c: {kind: ruling, date: 2026-03-09, reason: Agreed, player: Fox, coins: 1}
  error: [2026-01-15 is outside the season, 2026-03-01 is outside the season, 2026-03-09 is after today]

- name: amendments and seasons wait for their day
  records:
    r: {kind: ruling, date: 2026-02-01, reason: Agreed, player: Fox, coins: 4}
    m: {kind: amendment, date: 2026-03-09, reason: Balance, rules: {coins_per_reroll: 1}}
    s: {kind: season, date: 2026-04-20, last_day: 2026-07-01, keep_coins: false}
  expect: {season: 1, players: {Fox: {coins: 4, rerolls: 1}}}

- name: a new season has its own victory and weeks
  allied: *cities
  records:
    s: {kind: season, date: 2026-03-01, last_day: 2026-05-24}
    a: {date: 2026-03-01, players: *pair, initiative: allied, from: Juno, to: E1, winner: allied}
  expect: {season: 2, week: 2, victory: null, games: {a: {outcome: captured}}}

- name: a season starts after the first, ends after it starts, and has its day to itself
  records:
    a: {kind: season, date: 2026-01-16, last_day: 2026-05-24}
    b: {kind: season, date: 2026-03-02, last_day: 2026-03-01}
    c: {kind: season, date: 2026-03-03, last_day: 2026-05-24}
    d: {kind: season, date: 2026-03-03, last_day: 2026-05-25}
  error: [the first season starts on, last_day is before its start, c.yaml starts a season on the same day]
  problems: 3

- name: an amendment changes known settings
  records:
    a: {kind: amendment, date: 2026-02-01, reason: Balance, rules: {adjacency_cup: 3}}
    b: {kind: amendment, date: 2026-02-01, reason: Balance, rules: {}}
    c: {kind: amendment, date: 2026-02-01, reason: Balance, rules: {purchase_step: 0}}
  error: ["did you mean `adjacency_cap`", no setting changes, out of range]
  problems: 3

- name: a season opens another map, with its own sides, and the players carry over
  records:
    a: {date: 2026-02-01, players: *pair, initiative: allied, from: Juno, to: E1, winner: allied}
    s: &varrow {kind: season, date: 2026-03-01, last_day: 2026-05-24, map: Varrow}
    b: &raid {date: 2026-03-02, players: {reavers: Fox, wardens: Badger}, rolls: {reavers: 2, wardens: 3}, from: saltings, to: ash-ford, winner: Fox}
  expect:
    sectors: {Ash Ford: {holder: reavers}, Caen: absent}
    games: {a: {winner: allied}, b: {outcome: captured, winner: reavers}}
    players: {Fox: {side: reavers, wins: 2}, Badger: {side: wardens}}

- name: a later season stays on the map before it
  records:
    s: *varrow
    b: *raid
    t: {kind: season, date: 2026-03-05, last_day: 2026-05-24}
  expect: {season: 3, sectors: {Ash Ford: {holder: wardens}}}

- name: the old map's names end with its season
  records:
    s: *varrow
    a: {date: 2026-03-02, players: {reavers: Fox, wardens: Badger}, initiative: reavers, from: Saltings, to: Caen, winner: Fox}
  error: [there is no sector Caen]

- name: a new map's sides undo no join, but a winner that could be either is refused
  records:
    j: {kind: join, date: 2026-01-20, player: Warden, side: allied}
    a: {date: 2026-02-01, players: {allied: Warden, axis: Badger}, friendly: true, winner: allied}
    s: *varrow
    b: {date: 2026-03-02, players: {reavers: Warden, wardens: Badger}, friendly: true, winner: Warden}
  error: [b.yaml, Warden is also a side here]
  problems: 1
  expect: {players: {Warden: {wins: 1}}}

- name: a campaign without a map has no sectors, attacks or victory
  campaign: {map: null, today: 2026-06-01}
  records:
    a: {date: 2026-02-01, players: {allied: Fox, axis: Badger}, friendly: true, winner: allied}
    b: {date: 2026-02-02, players: *pair, winner: axis}
  error: [b.yaml, has no map]
  expect: {victory: null, sectors: {Caen: absent}, players: {Fox: {wins: 1, games: 1}}}
