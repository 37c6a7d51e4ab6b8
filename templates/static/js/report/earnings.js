// What a game earns each owner, or why that cannot be told. The sums are static/js/rules/'s.

import { inForce } from "../forms/campaign.js";
import { signed, totalsText } from "../rules/words.js";
import { sentence } from "../text.js";
import { ownerWords, party } from "./contest.js";
import { follows } from "./day-order.js";
import { bearsOn } from "./forecast.js";

/** The last record on the site to change each of some owners. */
export function latestOf(owners, data) {
  return data.latest.filter(([owner]) => owners.includes(owner)).map(([, turn]) => turn);
}

/** The site's measures and balances are today's. This says why a record would meet others. */
export function whyOutOfStep(record, owners, data) {
  const later = latestOf(owners, data).find((turn) => follows(turn, record));
  if (later) return `it counts before ${later.label}`;
  if (record.date < data.steady.from || data.steady.to < data.steady.from) return "a round has closed, or the rules have changed, since that day";
  return record.date > data.steady.to ? "the site has not been rebuilt since a round closed, or the rules changed" : "";
}

function whyUnknown(game, found, lines, data) {
  const hasTodaysRules = inForce(data.rules, game.date) === inForce(data.rules, data.formulas.day);
  // A loss may be cut short by the balance of that day.
  if (data.payRestsOnResult && hasTodaysRules && lines.every(({ amount }) => amount > 0)) return "";
  if (found.outcome === "overtaken") return "the map has changed since the attack was open";
  const later = found.later?.find((turn) => bearsOn(turn, game));
  return later ? `it counts before ${later.label}` : whyOutOfStep(game, game.owners, data);
}

/** `found` is the game's forecast, or null if there can be none. */
export function previewEarnings(game, found, say, { campaign, data }) {
  const { formulas } = data;
  if (!formulas || !game.winner || game.owners.length < 2) return;
  const cannotTell = (why) => say.preview(`This page cannot tell what the game earns, as ${why}. Its own page will.`, { untold: "" });
  const newcomer = game.owners.find((owner) => !formulas.owner(owner));
  if (newcomer) return cannotTell(`${ownerWords(newcomer, campaign).name} is not on the site yet`);
  if (!found) return cannotTell("it does not have the map that the game is judged on");
  const earnings = formulas.earningsOf(game);
  const why = whyUnknown(game, found, Object.values(earnings).flat(), data);
  if (why) return cannotTell(why);
  for (const owner of game.owners) {
    const lines = earnings[owner];
    const reasons = lines.map(({ amount, unit, reason }) => `${signed(amount)} ${unit.word} · ${reason}`);
    const figures = { owner, lines: JSON.stringify(lines.map(({ unit, amount, reason }) => [unit.id, amount, reason])) };
    say.preview(sentence(`${party(owner, campaign)} earns ${totalsText(lines)}.`), figures, reasons);
  }
}
