- name: a game without photos earns nothing where they are required
  campaign: {rules: {photos_required: true, game_coins: 2}}
  records:
    a: {date: 2026-02-01, players: {allied: Fox, axis: Badger}, friendly: true, winner: allied}
    b: {date: 2026-02-02, players: {allied: Fox, axis: Badger}, friendly: true, winner: allied, photos: https://club.example/b.jpg}
  warning: [a.yaml, earns no coins]
  expect: {players: {Fox: {games: 2, coins: 2}}}

- name: each player shares a game once
  records:
    g: {date: 2026-02-01, players: {allied: Fox, axis: Badger}, friendly: true, winner: allied}
    a: {kind: coins, date: 2026-02-01, player: Fox, reason: share, game: g}
    b: {kind: coins, date: 2026-02-02, player: Fox, reason: share, game: results/G.yaml}
    c: {kind: coins, date: 2026-02-02, player: Badger, reason: share, game: g}
  warning: [b.yaml, already shared]
  expect: {players: {Fox: {coins: 2}, Badger: {coins: 2}}}

- name: a share is of an earlier game that the player played
  records:
    j: {kind: join, date: 2026-01-20, player: Otter, side: axis}
    g: {date: 2026-02-02, players: {allied: Fox, axis: Badger}, friendly: true, winner: allied}
    a: {kind: coins, date: 2026-02-02, player: Otter, reason: share, game: g}
    b: {kind: coins, date: 2026-02-01, player: Fox, reason: share, game: g}
    c: {kind: coins, date: 2026-02-03, player: Fox, reason: share, game: other}
  error: [Otter did not play g, g was played later, no game has the id other]
  problems: 3

- name: sharing a voided game earns nothing
  records:
    g: {date: 2026-02-01, players: {allied: Fox, axis: Badger}, friendly: true, winner: allied}
    a: {kind: coins, date: 2026-02-01, player: Fox, reason: share, game: g}
    v: {kind: ruling, date: 2026-02-09, reason: Agreed, void: g}
  expect: {players: {Fox: {coins: 0}}}

- name: only full steps of a receipt count
  records:
    a: {kind: coins, date: 2026-02-01, player: Fox, reason: purchase, amount: 59.99}
    b: {kind: coins, date: 2026-02-01, player: Badger, reason: purchase, amount: 29.99}
  warning: [b.yaml, under $30 earns 0]
  expect: {players: {Fox: {coins: 1}, Badger: {coins: 0}}}

- name: nobody claims a receipt twice
  records:
    a: {kind: coins, date: 2026-02-01, player: Fox, reason: purchase, amount: 30, receipt: A17}
    b: {kind: coins, date: 2026-02-02, player: Badger, reason: purchase, amount: 30, receipt: "#a17"}
  error: [b.yaml, already claimed in results/a.yaml]
  expect: {players: {Fox: {coins: 1}, Badger: {coins: 0}}}

- name: a claim has the keys of its reason and no others
  records:
    a: {kind: coins, date: 2026-02-01, player: Fox, reason: purchase}
    b: {kind: coins, date: 2026-02-01, player: Fox, reason: paint, amount: 30}
    c: {kind: coins, date: 2026-02-01, player: Fox, reason: purchase, amount: 30, photos: https://club.example/receipt.jpg}
  error: ["`amount` is missing", "`amount` is for a purchase", keep the receipt public]
  problems: 3

- name: the painting limit can be lifted, from that day on
  campaign: {rules: {paint_sessions_max: 1, paint_coins: 2}}
  records:
    a: {kind: coins, date: 2026-02-01, player: Fox, reason: paint}
    b: {kind: coins, date: 2026-02-02, player: Fox, reason: paint}
    m: {kind: amendment, date: 2026-02-03, reason: Balance, rules: {paint_sessions_max: none}}
    c: {kind: coins, date: 2026-02-03, player: Fox, reason: paint}
  warning: [b.yaml, past the limit]
  problems: 1
  expect: {players: {Fox: {coins: 4}}}

- name: limits run on across seasons
  records:
    a: {kind: coins, date: 2026-02-01, player: Fox, reason: new-model}
    s: {kind: season, date: 2026-03-01, last_day: 2026-05-24}
    b: {kind: coins, date: 2026-03-01, player: Fox, reason: new-model}
  warning: [b.yaml, new model before]
  expect: {players: {Fox: {coins: 2}}}

- name: a season can reset coins and limits, but not records
  records:
    g: {date: 2026-02-01, players: {allied: Fox, axis: Badger}, friendly: true, winner: allied}
    a: {kind: coins, date: 2026-02-01, player: Fox, reason: new-model}
    s: {kind: season, date: 2026-03-01, last_day: 2026-05-24, keep_coins: false}
    b: {kind: coins, date: 2026-03-01, player: Fox, reason: new-model}
  problems: 0
  expect: {players: {Fox: {coins: 2, wins: 1}, Badger: {coins: 0, games: 1}}}

- name: a recruit's joining pays after that day's games
  records:
    a: {kind: coins, date: 2026-02-01, player: Fox, reason: recruit, recruit: Otter}
    j: {kind: join, date: 2026-02-05, player: Otter, side: axis}
    g: {date: 2026-02-05, players: {allied: Fox, axis: Otter}, friendly: true, winner: allied}
    h: {date: 2026-02-06, players: {allied: Fox, axis: Otter}, friendly: true, winner: allied}
  expect:
    games: {g: {rerolls: {Fox: 0}}, h: {rerolls: {Fox: 1}}}
    players: {Fox: {coins: 6}}

- name: a recruit who has joined already pays at once, and one who never joins pays half
  records:
    a: {kind: coins, date: 2026-02-01, player: Fox, reason: recruit, recruit: Badger}
    b: {kind: coins, date: 2026-02-01, player: Badger, reason: recruit, recruit: Stranger}
  expect: {players: {Fox: {coins: 4}, Badger: {coins: 2}}}

- name: a recruit is someone else, and is claimed once
  records:
    a: {kind: coins, date: 2026-02-01, player: Fox, reason: recruit, recruit: fox}
    b: {kind: coins, date: 2026-02-01, player: Fox, reason: recruit, recruit: Otter}
    c: {kind: coins, date: 2026-02-02, player: Badger, reason: recruit, recruit: OTTER}
  error: [nobody recruits themselves, already claimed as a recruit in results/b.yaml]

- name: a join that is set aside pays no recruiter and lists no player
  records:
    a: {kind: coins, date: 2026-02-01, player: Fox, reason: recruit, recruit: Otter}
    j: {kind: join, date: 2026-03-20, player: Otter, side: axis}
  error: [j.yaml, after today]
  expect: {players: {Fox: {coins: 2}, Otter: absent}}

- name: rerolls cost no coins and are never negative
  campaign: {rules: {coins_per_reroll: 2}}
  records:
    r: {kind: ruling, date: 2026-02-01, reason: Agreed, player: Fox, coins: 5}
    s: {kind: ruling, date: 2026-02-01, reason: Agreed, player: Badger, coins: -5}
    g: {date: 2026-02-02, players: {allied: Fox, axis: Badger}, friendly: true, winner: allied}
  expect:
    games: {g: {rerolls: {Fox: 2, Badger: 0}}}
    players: {Fox: {coins: 6, rerolls: 3}, Badger: {coins: -4, rerolls: 0}}

- name: a day's claims come after its games
  records:
    a: {kind: coins, date: 2026-02-01, player: Fox, reason: purchase, amount: 300}
    g: {date: 2026-02-01, players: {allied: Fox, axis: Badger}, friendly: true, winner: allied}
  expect: {games: {g: {rerolls: {Fox: 0}}}}
