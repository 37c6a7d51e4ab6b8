kind: join
date: 2026-02-08
player: Wren
side: allied
