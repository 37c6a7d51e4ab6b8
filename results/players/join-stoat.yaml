kind: join
date: 2026-01-09
player: Stoat
side: axis
