format: 1
title: Operation Overlord
starts: 2026-01-16
last_day: 2026-04-12
timezone: America/New_York
map: overlord
banner: Saint-Lô has fallen and Cherbourg is cut off. Who will crack Caen?

# These two lines make this the demo. The "Start campaign" workflow replaces it with your own.
demo: true
today: 2026-03-08

series:
  bocage:
    title: Through the Bocage
    nations: {allied: American, axis: German}
    notes: Four linked games of Tide of Iron, played on Thursdays beside the map campaign.
    scenarios:
      - {name: The Crossroads, initiative: allied}
      - {name: The Orchard, initiative: axis}
      - {name: The Mill Bridge, initiative: allied}
      - {name: The Abbey, initiative: axis, destructible_buildings: false}
