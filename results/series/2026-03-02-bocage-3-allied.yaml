kind: resources
date: 2026-03-02
series: bocage
scenario: 3
side: allied
buy: [demolitions, engineer]
