// A plan as the fragment of a link. Its keys are a game report's, so the report form reads it too.
// `seen` adds the modifiers as they stood, for whoever opens the link after the map has moved.

export function blankPlan() {
  const nothing = { attacker: null, from: null, to: null, scenario: null, declared: null };
  return { ...nothing, players: ["", ""], rolls: ["", ""], vehicles: ["", ""] };
}

export function readLink(params, sides, painter) {
  const side = (key) =>
    sides.some(({ id }) => id === params.get(key)) ? Number(sides[1].id === params.get(key)) : null;
  const bySide = (key, pattern) =>
    sides.map(({ id }) => params.get(`${key}.${id}`)?.match(pattern)?.[0] ?? "");
  return {
    players: bySide("players", /.+/),
    rolls: bySide("rolls", /^[1-6]$/),
    vehicles: bySide("vehicles", /^\d+$/),
    attacker: side("initiative"),
    scenario: side("scenario_attacker"),
    from: painter.find(params.get("from"))?.index ?? null,
    to: painter.find(params.get("to"))?.index ?? null,
    declared: params.get("declared")?.match(/^\d{4}-\d\d-\d\d$/)?.[0] ?? null,
  };
}

export function reportParams(plan, attack, sides, painter) {
  const bySide = (key, values) => sides.map(({ id }, side) => [`${key}.${id}`, values[side]]);
  const entries = [
    ...bySide("players", plan.players),
    ["initiative", sides[plan.attacker]?.id],
    ...bySide("rolls", plan.rolls.every(Boolean) ? plan.rolls : []),
    ["from", painter.sectors[plan.from]?.code],
    ["to", painter.sectors[plan.to]?.code],
    ["paradrop", attack?.paradrop],
    ...bySide("vehicles", plan.vehicles),
    ["scenario_attacker", sides[plan.scenario]?.id],
    ["declared", plan.declared],
  ];
  return new URLSearchParams(entries.filter(([, value]) => value));
}

/** Both sides' Break Limit, then both sides' morale. */
export function totalsOf(attack) {
  return [...attack.breakLimit, ...attack.morale].map(({ total }) => total).join("_");
}

export function readTotals(text) {
  if (!/^(-?\d+_){3}-?\d+$/.test(text)) return null;
  const totals = text.split("_").map(Number);
  return { breakLimit: totals.slice(0, 2), morale: totals.slice(2) };
}
