kind: join
date: 2026-01-13
player: Kestrel
side: allied
aliases: [Kes]
