kind: ruling
date: 2026-03-04
sector: Coutances
markers: 1
reason: The Axis won the painting contest, and chose to dig in at Coutances.
