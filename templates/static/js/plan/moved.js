// Explains a plan whose link is opened after the map has moved.

import { longDate } from "../forms/text.js";
import { ROOT } from "../map/data.js";
import { element } from "../map/elements.js";
import { readTotals, totalsOf } from "./link.js";
import { signed } from "./orders.js";

/** Paragraphs, or none if the link's plan is as it was. `attack` is what its ends give today. */
export function whatMoved(params, plan, attack, { sides, paradrop }, painter) {
  const seen = readTotals(params.get("seen"));
  const since = plan.declared
    ? `since this plan was made, on ${longDate(plan.declared)}`
    : "since this plan was made";
  const then =
    seen &&
    `The modifiers were then: ${sides.map((side, n) => totalsText(side, n, seen)).join("; ")}.`;
  if (attack) {
    if (!seen || params.get("seen") === totalsOf(attack)) return [];
    const now =
      "A game is judged on the map as it stands when it is played, so the orders here are today's.";
    return [paragraph(`The modifiers have changed ${since}.`, now), element("p", {}, then)];
  }
  if (!params.get("from") || !params.get("to")) return [];

  const ends = ["from", "to"].map((end) => painter.sectors[plan[end]]);
  if (!ends.every(Boolean)) {
    return [
      paragraph(
        "This plan is for another map.",
        `It is an attack on ${params.get("to")} from ${params.get("from")}.`,
      ),
    ];
  }
  const how = [sides[plan.attacker]?.adjective, params.has("paradrop") ? paradrop : "attack"]
    .filter(Boolean)
    .join(" ");
  const holders = ends.map(
    ({ index, name }) => `${name} is ${sides[painter.stateOf(index).holder].adjective}`,
  );
  const why = `The ${how} on ${ends[1].name} from ${ends[0].name} is not open today: ${holders.join(" and ")}.`;
  if (!plan.declared) return [paragraph("Choose another attack.", why)];

  const report = new URLSearchParams(params);
  report.delete("seen");
  const link = element("a", { href: `${ROOT}report/#${report}` }, "report it as planned");
  return [
    paragraph(`The map has moved ${since}.`, why),
    ...(then ? [element("p", {}, then)] : []),
    element(
      "p",
      {},
      "If you have played it, ",
      link,
      ": it still counts for records and coins. If not, choose another attack.",
    ),
  ];
}

function totalsText({ name }, side, { breakLimit, morale }) {
  return `${name} Break Limit ${signed(breakLimit[side])}, Morale ${signed(morale[side])}`;
}

function paragraph(lead, rest) {
  return element("p", {}, element("strong", {}, lead), ` ${rest}`);
}
