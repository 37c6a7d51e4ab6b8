kind: join
date: 2026-01-13
player: Heron
side: allied
