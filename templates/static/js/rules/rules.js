// What a game would give if it were played now, as rules/scoring/ works it out and words it.
// The data is render/script_data/formulas.py's.
//
// A game is `{owners, attacker, from, to, paradrop, winner, scores}`: owners' ids, sectors' codes,
// and scores by score and then owner. Only `owners` is needed.
// A line is `{unit, amount, name, why, reason}`, and a unit `{id, name, word}`.

import { loadData } from "../site.js";
import { sentence } from "../text.js";
import { Land } from "./board.js";
import { COMPARISONS, WORDS, standpoint } from "./measures.js";
import { figure, quantityText } from "./words.js";

export const loadRules = async () => new Rules(await loadData("rules"));

/** Its answers hold from `day` to `until`, when a round closes or a setting changes. */
export class Rules {
  #owners;

  constructor(data) {
    Object.assign(this, data);
    this.land = data.land && new Land(data.land);
    this.#owners = new Map(data.owners.map((owner, index) => [owner.id, { ...owner, index }]));
  }

  /** `{id, name, adjective, party, balances}`, or undefined for one that the site does not know. */
  owner(id) {
    return this.#owners.get(id);
  }

  /** By owner, each stat as `{unit, total, lines}`. */
  statsOf(game) {
    return this.#reckon(game, this.before, this.stats, (lines) =>
      this.stats.map((unit) => {
        const own = lines.filter((line) => line.unit === unit);
        return { unit, total: sum(own), lines: own };
      }),
    );
  }

  /** By owner, the lines that `winner` brings. With no `scores`, rules that read them are left out. */
  earningsOf(game) {
    const formulas = this.after.filter(({ needsScores }) => game.scores || !needsScores);
    return this.#reckon(game, formulas, this.resources, (lines, { balances }) => [
      ...lines,
      ...this.resources.flatMap((unit) => {
        const balance = balances[unit.id] + sum(lines.filter((line) => line.unit === unit));
        const kept = Math.min(Math.max(0, balance), unit.most);
        const why = `never ${balance > 0 ? "above" : "below"} ${quantityText(kept, unit)}`;
        return kept === balance ? [] : [line(unit, kept - balance, "Limit", why)];
      }),
    ]);
  }

  #reckon(game, formulas, units, finish) {
    const points = game.owners.map((id) => standpoint(this.owner(id), game, this.land));
    const rows = points.map((point) => this.measures.map((measure) => count(measure, point)));
    const reckoned = points.map((point, n) => {
      const others = rows.filter((_, other) => other !== n);
      const row = this.measures.map(({ versus, of }, place) => {
        if (!versus) return rows[n][place];
        return COMPARISONS[versus](rows[n][of], others.length ? Math.max(...others.map((other) => other[of])) : 0);
      });
      const lines = formulas.flatMap((formula) => lineOf(formula, row, units, point) ?? []);
      return [point.owner.id, finish(lines, point.owner)];
    });
    return Object.fromEntries(reckoned);
  }
}

const sum = (lines) => lines.reduce((total, { amount }) => total + amount, 0);

const line = (unit, amount, name, why) => ({ unit, amount, name, why, reason: why ? `${name}: ${why}` : name });

function count({ byOwner, bySector, word, argument }, point) {
  if (byOwner) return byOwner[point.owner.index];
  if (bySector) return point.target ? bySector[point.land.ground.indexOf(point.target)] : 0;
  return word && Number(WORDS[word](point, argument));
}

function lineOf({ name, why, to, tests, each, add, per, cap }, row, units, point) {
  const holds = ([place, least, most, inside]) => (Number(least) <= row[place] && row[place] <= Number(most)) === inside;
  const counted = each === null ? 1 : row[each];
  const lots = Math.trunc(counted / per);
  if (!(add * lots) || !Number(cap) || !tests.every(holds)) return null;
  const unit = units.find(({ id }) => id === to);
  const amount = Math.sign(add * lots) * Math.min(Math.abs(add * lots), Number(cap)) || 0;
  const division = per > 1 ? ` (${figure(counted)} ÷ ${per})` : "";
  const product = each === null ? "" : `${figure(lots)} × ${quantityText(add, unit)}${division}`;
  const reasons = [filled(why, counted, point) || product, amount !== add * lots && `capped at ${figure(cap)}`];
  return line(unit, amount, filled(name, counted, point), reasons.filter(Boolean).join("; "));
}

function filled(text, counted, { land, target, here, flanks }) {
  const known = {
    count: figure(counted),
    s: counted === 1 ? "" : "s",
    to: target?.name,
    here: here?.name,
    terrain: target?.terrain,
    adjacent: flanks.map((code) => land.sectors.get(code).name).join(", "),
  };
  return text.replace(/\{(\w+)\}/g, (_, blank) => {
    const word = known[blank.toLowerCase()] ?? "";
    return /^[A-Z]/.test(blank) ? sentence(word.toLowerCase()) : word;
  });
}
