// Amounts and changes to the map, in the words of render/text/wording.py.

import { counted, listed } from "../text.js";
import { DRAW } from "./board.js";

const SECTORS_NAMED = 3;

export const figure = (number) => number.toLocaleString("en").replace("-", "−");

export const signed = (number) => (number > 0 ? `+${figure(number)}` : figure(number));

const unitName = (amount, unit) => (Math.abs(amount) === 1 ? unit.one : unit.word);

/** Such as "10 gold". */
export const quantityText = (amount, unit) => `${figure(amount)} ${unitName(amount, unit)}`;

/** What some lines come to, such as "+3 points and −30 gold", or "nothing". */
export function totalsText(lines) {
  const totals = new Map();
  for (const { unit, amount } of lines) totals.set(unit, (totals.get(unit) ?? 0) + amount);
  const parts = [...totals].filter(([, total]) => total).map(([unit, total]) => `${signed(total)} ${unitName(total, unit)}`);
  return listed(parts) || "nothing";
}

/** What a winner of a legal attack does to the map, as clauses. The first is about the target. */
export function effects(attack, winner, rules) {
  const { land } = rules;
  const [{ name }, after] = [land.sectors.get(attack.to), land.resolved(attack, winner)];
  if (land.captures(attack, winner)) return boardEffects(after, rules);
  if (winner === attack.attacker) return [`${name} holds, since ${land.aHome} cannot be captured`];
  if (winner === DRAW) return ["no sector changes hands"];
  const { holder, markers, supplied } = after[attack.to];
  let held = holder ? `${name} holds` : `${name} stays neutral`;
  if (markers > land.board[attack.to].markers) held += `, and now has ${counted(markers, "reinforcement marker")}`;
  else if (holder && !supplied) held += ", but is cut off and gains no marker";
  return [held, ...boardEffects(after, rules)];
}

function boardEffects(after, rules) {
  const { land } = rules;
  const isTaken = ({ code }) => after[code].holder !== land.holder(code);
  const taken = land.ground.filter(isTaken);
  const turned = (supplied) =>
    land.ground.filter((s) => !isTaken(s) && after[s.code].supplied === supplied && land.board[s.code].supplied !== supplied);
  const clauses = taken.map(({ code, name }) => {
    const { holder, airhead, supplied } = after[code];
    const supply = airhead ? " and becomes a supply source" : supplied ? "" : ", but is unsupplied";
    return `${name} falls to ${rules.owner(holder).party}${supply}`;
  });
  const [cut, restored] = [turned(false), turned(true)];
  if (cut.length) {
    const drawsOff = ({ code }) => land.isSource(code, after) && cut.some((s) => after[s.code].holder === after[code].holder);
    const causes = taken.filter(drawsOff).map(({ name }) => `, as friendly sectors nearest ${name} must now draw on it`);
    clauses.push(`cuts off ${sectorGroup(cut, rules)}${causes.join("")}`);
  }
  if (restored.length) clauses.push(`restores supply to ${sectorGroup(restored, rules)}`);
  return clauses;
}

function sectorGroup(sectors, { owners, land, playersOwn }) {
  const groups = owners.flatMap(({ id, adjective }) => {
    const names = sectors.filter(({ code }) => land.holder(code) === id).map(({ name }) => name);
    const named = names.length <= SECTORS_NAMED ? ` (${listed(names)})` : "";
    const whose = playersOwn ? `${counted(names.length, "sector")} of ${adjective}` : counted(names.length, `${adjective} sector`);
    return names.length ? [whose + named] : [];
  });
  return groups.join(" and ");
}
