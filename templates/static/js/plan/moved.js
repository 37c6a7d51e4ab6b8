// Explains a plan whose link is opened after the campaign has moved on.

import { element } from "../elements.js";
import { ROOT } from "../site.js";
import { longDate } from "../text.js";
import { readTotals, totalsOf } from "./link.js";
import { statText } from "./orders.js";

/** Paragraphs, or none if the link's plan is as it was. */
export function whatMoved(params, plan) {
  const { rules, land } = plan;
  const seen = readTotals(params.get("seen"), plan);
  const since = `since this plan was made${plan.declared ? `, on ${longDate(plan.declared)}` : ""}`;
  const then = seen ? [element("p", {}, `The modifiers were then: ${totalsText(seen, plan)}.`)] : [];
  if (plan.game) {
    if (!seen || params.get("seen") === totalsOf(plan)) return [];
    const now = `A game is judged on the ${land ? "map as it stands" : "standings as they are"} when it is played, so the numbers here are today's.`;
    return [paragraph(`The modifiers have changed ${since}.`, now), ...then];
  }
  const [from, to] = [params.get("from"), params.get("to")];
  if (!to || plan.attack || !(from || plan.attacker)) return [];
  if (!land) return [paragraph("Games are not played for sectors now.", `This plan was an attack on ${to}.`)];
  const origin = (name) => (from ? ` from ${name}` : "");
  if (!plan.to || (from && !plan.from)) {
    return [paragraph("This plan is for another map.", `It is an attack on ${to}${origin(from)}.`)];
  }
  if (!from && plan.matching().length) return [];

  const name = (code) => land.sectors.get(code)?.name;
  const how = [rules.owner(plan.attacker)?.adjective, (params.has("paradrop") && plan.lookups.dropWord) || "attack"];
  const holders = [from, to].filter(Boolean).map((code) => `${name(code)} is ${rules.owner(land.holder(code))?.adjective ?? "neutral"}`);
  const attack = [!(rules.playersOwn && plan.attacker) && "The", ...how].filter(Boolean).join(" ");
  const why = `${attack} on ${name(to)}${origin(name(from))} is not open today: ${holders.join(" and ")}.`;
  if (!plan.declared) return [paragraph("Choose another attack.", why)];

  const report = new URLSearchParams(params);
  report.delete("seen");
  const link = element("a", { href: `${ROOT}report/#${report}` }, "report it as planned");
  const counts = plan.lookups.hasCoins ? "records and coins" : "everything but the map";
  return [
    paragraph(`The map has moved ${since}.`, why),
    ...then,
    element("p", {}, "If you have played it, ", link, `: it still counts for ${counts}. If not, choose another attack.`),
  ];
}

export function notJoined(name) {
  return paragraph(`${name} is not among the active players.`, "If they have just joined, open this link again once the organiser has accepted it.");
}

function totalsText(seen, { rules, owners }) {
  const stats = (seat) => rules.stats.map((unit, stat) => `${unit.name} ${statText(seen[seat][stat], unit, rules)}`);
  return owners.map((owner, seat) => `${rules.owner(owner).name} ${stats(seat).join(", ")}`).join("; ");
}

function paragraph(lead, rest) {
  return element("p", {}, element("strong", {}, lead), ` ${rest}`);
}
