kind: resources
date: 2026-02-07
series: bocage
scenario: 2
side: axis
buy: [medic]
