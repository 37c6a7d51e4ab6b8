- name: one run reports every problem, in one file and across files
  records:
    a: {date: "2026-02-30", players: {allied: Fox, axis: Bagder}, initiative: alied, from: Gold, to: Bayeaux, winner: allied, colour: red}
    b: {date: 2026-02-02, players: &pair {allied: Fox, axis: Badger}, initiative: allied, from: Juno, to: Cherbourg, winner: allied}
    c: {kind: coins, date: 2026-02-03, player: Fox, reason: purchase, amount: lots}
    d: "date: [\n"
    e: {date: 2026-02-04, players: *pair, initiative: allied, from: E6, to: Caen, winner: allied}
  error: ["2026-02-30", did you mean Badger, did you mean allied, did you mean Bayeux, "`colour`", does not border, not a price, d.yaml, stranded]
  problems: 9

- name: a broken join holds up none of its player's games
  records:
    j: "kind: join\ndate: 2026-01-20\nplayer: Otter\nside: [axis\n"
    a: {date: 2026-02-01, players: {allied: Fox, axis: Otter}, friendly: true, winner: allied}
    b: {kind: coins, date: 2026-02-02, player: Otter, reason: paint}
  error: [j.yaml]
  problems: 1
  expect: {players: {Otter: {coins: 2}}}

- name: a broken join answers for its nicknames, and for a misspelt key
  records:
    j: {kind: join, date: 2026-01-20, plyer: Otter, side: axis, aliases: [Ottie]}
    a: {date: 2026-02-01, players: {allied: Fox, axis: Otter}, friendly: true, winner: allied}
    b: {date: 2026-02-02, players: {allied: Fox, axis: Ottie}, friendly: true, winner: allied}
  error: [j.yaml, "waiting on this: results/a.yaml, results/b.yaml"]
  problems: 1

- name: a refused name answers for its games
  records:
    j: {kind: join, date: 2026-01-20, player: German, side: axis}
    a: {date: 2026-02-01, players: {allied: Fox, axis: German}, friendly: true, winner: allied}
    b: {date: 2026-02-02, players: {allied: Fox, axis: German}, friendly: true, winner: allied}
  error: [j.yaml]
  problems: 1

- name: a missing join is reported once
  records:
    a: {date: 2026-02-01, players: {allied: Fox, axis: Otter}, friendly: true, winner: allied}
    b: {date: 2026-02-02, players: {allied: Fox, axis: Otter}, friendly: true, winner: allied}
  error: ["add a `join` record", results/b.yaml]
  problems: 1

- name: a broken capture answers for the advance behind it, and for its share
  records:
    a: {date: 2026-02-01, players: *pair, initiative: allied, from: Juno, to: E1, winner: allied, time: late}
    b: &caen {date: 2026-02-02, players: *pair, initiative: allied, from: E1, to: Caen, winner: allied}
    c: &beyond {date: 2026-02-03, players: *pair, initiative: allied, from: Caen, to: E6, winner: allied}
    s: {kind: coins, date: 2026-02-02, player: Fox, reason: share, game: a}
  error: [a.yaml, "waiting on this: results/b.yaml, results/c.yaml, results/s.yaml"]
  problems: 1

- name: so does a capture dated in the wrong year
  records:
    a: {date: 2027-02-01, players: *pair, initiative: allied, from: Juno, to: E1, winner: allied}
    b: *caen
    c: *beyond
  error: [a.yaml]
  problems: 1

- name: a broken capture does not hide an earlier stranded game
  records:
    b: *caen
    z: {date: 2026-02-20, players: *pair, initiative: allied, from: Juno, to: E1, winner: allied, time: late}
  error: [b.yaml, z.yaml]
  problems: 2

- name: a broken season answers for the games after it, but not before
  campaign: {last_day: 2026-02-28}
  records:
    b: *caen
    s: {kind: season, date: 2026-03-01, last_day: soon}
    x: {date: 2026-03-02, players: *pair, initiative: allied, from: Juno, to: E1, winner: allied}
    y: {kind: coins, date: 2026-03-02, player: Fox, reason: paint}
  error: [b.yaml, "waiting on this: results/x.yaml, results/y.yaml"]
  problems: 2

- name: a broken season answers for the names on its map
  records:
    s: {kind: season, date: 2026-03-01, last_day: 2026-05-24, map: varow}
    a: {date: 2026-03-02, players: {reavers: Fox, wardens: Badger}, initiative: reavers, from: Saltings, to: Eelmarsh, winner: reavers}
    j: {kind: join, date: 2026-03-02, player: Otter, side: wardens}
  error: [did you mean varrow]
  problems: 1

- name: a broken amendment answers for what it would allow
  allied: [E1]
  campaign: {rules: {paradrops: false}}
  records:
    m: {kind: amendment, date: 2026-02-01, rules: {paradrops: true, initiative_bonus: 3}}
    a: {date: 2026-02-02, players: *pair, initiative: allied, from: E1, to: E6, winner: allied, paradrop: true}
    b: {date: 2026-02-03, players: *pair, initiative: allied, from: E6, to: Caen, winner: allied}
    c: {date: 2026-02-03, players: *pair, initiative: allied, from: Sword, to: E2, winner: axis, rolls: {allied: 1, axis: 4}}
  error: ["`reason` is missing"]
  problems: 1

- name: a broken ruling answers for the game that it upholds
  records:
    b: *caen
    c: *beyond
    u: {kind: ruling, date: 2026-02-09, uphold: b}
  error: [u.yaml]
  problems: 1

- name: a broken series game answers for the rest of its series
  campaign:
    series:
      bocage:
        title: Through the Bocage
        nations: {allied: American, axis: German}
        scenarios: [{name: The Crossroads, initiative: allied}, {name: The Orchard, initiative: axis}]
  records:
    a: {date: 2026-02-01, players: *pair, series: bocage, scenario: 1, winner: allied, last_initiative: allied, command_left: {allied: 4, axis: 0}}
    b: {kind: resources, date: 2026-02-02, series: bocage, scenario: 2, side: allied, buy: [recon]}
    c: {date: 2026-02-03, players: *pair, series: bocage, scenario: 2, winner: allied, last_initiative: allied, command_left: {allied: 4, axis: 0}, victory_points: {allied: 3, axis: 0}}
  error: ["`victory_points` is missing"]
  problems: 1
