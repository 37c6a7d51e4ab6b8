kind: join
date: 2026-01-11
player: Raven
side: axis
