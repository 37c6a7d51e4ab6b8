// A ruling that gives or takes one of the ruleset's resources.

import { setOptions } from "../forms/controls.js";
import { figure, quantityText } from "../rules/words.js";
import { listed, longDate, sentence } from "../text.js";
import { comesLast, ownerNamed, ownerOptions } from "./board.js";
import { otherSeason } from "./effect.js";

const payer = ({ side, player }, context) => ownerNamed(side ?? player, context);

export function arrangeResource(values, context) {
  const { form, data } = context;
  const { side, resource } = form.elements;
  if (side) setOptions(side, ownerOptions(data));
  setOptions(resource, data.resources.map(({ id, name }) => [id, name]));
  if (data.resources.length === 1) resource.value = data.resources[0].id;
  const owner = payer({ ...values, side: side?.value }, context);
  const held = owner && listed(data.resources.map((unit) => quantityText(owner.balances[unit.id], unit)));
  form.querySelector("#balances-now").textContent = owner ? `${sentence(owner.party)} has ${held}.` : "";
}

/** Undefined while it is incomplete. `after` is left out if later records could change it. */
function reckon(ruling, context) {
  const { data } = context;
  const [owner, unit] = [payer(ruling, context), data.resources.find(({ id }) => id === ruling.resource)];
  if (!owner || !unit || !ruling.amount) return undefined;
  const before = owner.balances[unit.id];
  if (!comesLast(ruling, data.lastPaid) || otherSeason(ruling, context)) return { owner, unit, before };
  const spent = (ruling.date === data.lastPaid.date && data.spent[owner.id]?.[unit.id]) || 0;
  const asked = before + spent + ruling.amount;
  const kept = Math.min(Math.max(0, asked), unit.most);
  if (kept < spent) return { owner, unit, before, unpaid: true };
  const limit = kept !== asked && `a balance is never ${asked > 0 ? "above" : "below"} ${quantityText(kept, unit)}`;
  return { owner, unit, before, after: Math.min(kept - spent, unit.most), limit };
}

export function checkResource(ruling, say, context) {
  if (ruling.amount === 0) say.fault("amount", "That changes nothing. Give another number.");
  const { before, after, limit, unpaid } = reckon(ruling, context) ?? {};
  if (unpaid) say.warn("amount", "A day's purchases follow its rulings, and too little would be left to pay for them. Date it later.");
  else if (limit) say.warn("amount", `${after === before ? "This changes nothing" : "Only part of this counts"}, since ${limit}.`);
}

export function* resourceEffect(ruling, context) {
  const { owner, unit, before, after, unpaid } = reckon(ruling, context) ?? {};
  if (!owner) return;
  const who = sentence(owner.party);
  if (after !== undefined) {
    yield `${who} goes from ${figure(before)} to ${quantityText(after, unit)}`;
    return;
  }
  const amount = quantityText(Math.abs(ruling.amount), unit);
  yield `${who} ${ruling.amount < 0 ? "loses" : "gains"} up to ${amount} on ${longDate(ruling.date)}`;
  if (unpaid) yield "A purchase of that day is set aside";
  else yield "Later games, rounds and purchases are judged afresh, so this page cannot show today's balance";
}
