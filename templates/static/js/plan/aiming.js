// Asks for the ends of an attack: by the prompt over the map, and by the menus under it.

import { setOptions } from "../forms/controls.js";
import { DRAW } from "../rules/board.js";
import { byName, sentence } from "../text.js";
import { statText } from "./orders.js";
import { distinct } from "./plan.js";

/** The sectors to offer for each end. A complete plan may start again from anywhere. */
function choices(plan) {
  const { attacker, from, to } = plan;
  const targets = plan.matching({ attacker, from });
  const overland = distinct(targets.filter(({ paradrop }) => !paradrop), "to");
  const drops = distinct(targets.filter(({ paradrop }) => paradrop), "to");
  return {
    origins: distinct(plan.matching({ attacker, to: from ? null : to }), "from"),
    overland,
    zones: drops.filter((code) => !overland.includes(code)),
  };
}

/** Fills the menus. Returns what to ask for next, and the sectors to outline as its answers. */
export function showEnds(form, plan, stake) {
  const [{ rules, land, lookups }, { from, to }, offered] = [plan, form.elements, choices(plan)];
  const options = (codes, group) =>
    codes
      .map((code) => [code, land.sectors.get(code).name, group ?? rules.owner(land.holder(code))?.name ?? "Neutral"])
      .sort((one, other) => byName(one[2], other[2]) || byName(one[1], other[1]));
  setOptions(from, options(offered.origins));
  setOptions(to, [...options(offered.overland), ...options(offered.zones, `By ${lookups.dropWord}`)]);
  from.value = plan.from ?? "";
  to.value = plan.to ?? "";
  from.parentElement.hidden = !offered.origins.length;
  return nextStep(plan, offered, stake);
}

function nextStep(plan, { origins, overland, zones }, stake) {
  const { rules, land, lookups, attacker, from, to } = plan;
  const attack = attacker ? `${rules.owner(attacker).adjective} attack` : "attack";
  if (stake === DRAW) return { prompt: "The map after a draw." };
  if (stake) return { prompt: `The map after ${rules.owner(stake).party} wins.` };
  if (plan.game) return { prompt: `${mainFigures(plan)}Tap a result below to see it on the map.` };
  if (plan.attack) return { prompt: `${land.sectors.get(to).name} is neutral. Choose who plays against you for it.` };
  if (!overland.length && !zones.length) return { prompt: `No ${attack} is open.` };
  if (!attacker && !origins.length) return { prompt: "Choose who attacks." };
  if (!from && origins.length && (to || !attacker || zones.length || plan.isDuel)) {
    const whose = attacker && rules.playersOwn ? attack : `the ${attack}`;
    return { prompt: `Tap where ${whose} starts.`, offered: { open: attacker || to ? origins : [] } };
  }
  // With an opponent chosen, another's land is still a tap away, but is not suggested.
  const suits = (code) => plan.owners.length < 2 || !land.holder(code) || plan.owners.includes(land.holder(code));
  if (![...overland, ...zones].some(suits)) {
    return { prompt: `${sentence(rules.owner(attacker).party)} cannot reach this opponent. Tap another target.`, offered: { open: overland } };
  }
  return {
    prompt: `Tap the target.${zones.length ? ` A dotted edge is reached by ${lookups.dropWord}.` : ""}`,
    offered: { zone: zones.filter(suits), open: overland.filter(suits) },
  };
}

/** On a phone the orders are out of sight below the map, so their first stat is told here. */
function mainFigures({ rules, game, isOverTheLimit }) {
  const [unit] = rules.stats;
  if (!unit || isOverTheLimit) return "";
  const stats = rules.statsOf(game);
  const totals = game.owners.map((owner) => `${rules.owner(owner).name} ${statText(stats[owner][0].total, unit, rules)}`);
  return `${unit.name}: ${totals.join(", ")}.\n`;
}
