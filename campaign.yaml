format: 1
title: Operation Overlord
starts: 2026-01-16
last_day: 2026-04-12
timezone: America/New_York
map: overlord
banner: The push inland
# These two lines make this the demo. Remove both for a real campaign.
demo: true
today: 2026-03-08
