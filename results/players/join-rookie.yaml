kind: join
date: 2026-01-30
player: Rookie
side: axis
