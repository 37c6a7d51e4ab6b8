kind: resources
date: 2026-02-09
series: bocage
scenario: 2
side: allied
buy: [flamethrower, initiative]
