format: 1
title: Operation Overlord
starts: 2026-01-16
last_day: 2026-04-12
timezone: America/New_York
map: overlord
today: 2026-03-08
rules:
  adjacency_cap: 3
series:
  bocage:
    title: Through the Bocage
    nations: {allied: American, axis: German}
    scenarios:
      - {name: The Crossroads, initiative: allied}
      - name: The Orchard
        initiative: axis
        destructible_buildings: false
