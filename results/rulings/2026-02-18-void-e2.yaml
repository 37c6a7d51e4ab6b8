kind: ruling
date: 2026-02-18
void: 2026-02-17-e2
reason: Stoat found afterwards that the list was 40 points over, and asked to strike the game.
