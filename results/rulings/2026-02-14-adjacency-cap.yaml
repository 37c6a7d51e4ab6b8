kind: amendment
date: 2026-02-14
rules: {adjacency_cap: 3}
reason: At +4, a surrounded defender was beaten before the first roll.
