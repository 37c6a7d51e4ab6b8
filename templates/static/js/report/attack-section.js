// The part of a game's report that is about the map.

import { byId } from "../elements.js";
import { inForce } from "../forms/campaign.js";
import { setOptions, show } from "../forms/controls.js";
import { mapUnder } from "../forms/sector-map.js";
import { byName } from "../text.js";
import { rolledSide } from "./attack-checks.js";
import { contestOf, ownersIn } from "./contest.js";
import { attackOf, attacksFor, forecast } from "./forecast.js";

let lastRolls;

const onInput = (name, act) =>
  document.querySelector(`[name=${name}]`)?.addEventListener("input", ({ target }) => act(target.form.elements));

// An origin left over from another target would turn the attack into a drop.
onInput("to", ({ from }) => (from.value = ""));
onInput("declared", ({ _planned }) => (_planned.value = ""));

/** The owner that is likeliest to have made an attack, for a link that does not say. */
export function likelyAttacker(params, { campaign, data }) {
  const bySide = Object.fromEntries(campaign.sides.map(({ id }) => [id, params.getAll(`players.${id}`)]));
  const linked = { date: campaign.today(), ...Object.fromEntries(params), players: campaign.playersOwn ? params.getAll("players") : bySide };
  const rank = (attacker) => {
    const game = contestOf({ ...linked, attacker }, campaign);
    const attack = attackOf(game, data);
    return attack ? attacksFor(game, data).rank(attack) : Infinity;
  };
  return ownersIn(linked, campaign).reduce((best, owner) => (best && rank(best) <= rank(owner) ? best : owner), undefined);
}

function offerRanked(select, ranks, campaign, prompt) {
  const groups = ["Open now", `By ${campaign.words.paradrop}`, "Open on an earlier board", "Others"];
  const options = campaign.sectors
    .filter(({ code }) => ranks.has(code))
    .sort((a, b) => ranks.get(a.code) - ranks.get(b.code) || byName(a.name, b.name))
    .map(({ code, name }) => [code, name, groups[ranks.get(code)]]);
  setOptions(select, options, options.length ? undefined : prompt);
}

/** Where games have no sectors, an attacker is asked for only if the rules care, and may be nobody. */
function arrangeAttacker(hasSectors, values, context) {
  const radios = [...byId("attacker").querySelectorAll("input")];
  show(byId("attacker"), hasSectors || "counts" in byId("attacker").dataset);
  for (const radio of radios) {
    radio.required = hasSectors && Boolean(radio.value);
    radio.closest("label").hidden = radio.disabled = hasSectors && !radio.value;
  }
  const chosen = () => radios.find(({ checked }) => checked)?.value || undefined;
  const [rolled, rolls] = [rolledSide(values, context), JSON.stringify(values.rolls)];
  if (rolled && (rolls !== lastRolls || !chosen())) radios.find(({ value }) => value === rolled).checked = true;
  lastRolls = rolls;
  return chosen();
}

function arrangeEnds(attacks, { form, campaign }) {
  const { from, to } = form.elements;
  const ranks = (code) => attacks.on(code).map((attack) => attacks.rank(attack));
  const targets = new Map(campaign.sectors.map(({ code }) => [code, Math.min(...ranks(code))]).filter(([, rank]) => rank < Infinity));
  offerRanked(to, targets, campaign, "First choose who attacked");
  const ways = attacks.on(to.value);
  const origins = ways.filter((way) => way.from);
  offerRanked(from, new Map(origins.map((way) => [way.from, attacks.rank(way)])), campaign, "First choose the sector attacked");
  const open = origins.filter((way) => attacks.rank(way) < 2);
  // An owner may have had land for only part of the day.
  const needsNone = Boolean(attacks.attacker && attacks.needsNoOrigin & attacks.inTime) || !attacks.crossesBorders;
  const asks = !needsNone || origins.some(({ boards }) => boards & attacks.inTime);
  show(byId("origin"), asks && Boolean(to.value));
  from.required = !needsNone;
  byId("landless").hidden = asks || !attacks.crossesBorders;
  if (!asks) from.value = "";
  else if (!from.value && open.length === 1) from.value = open[0].from;
  const tappable = [
    ...[...targets].filter(([, rank]) => rank < 2).map(([code]) => [code, to]),
    ...(open.length > 1 ? open.map((way) => [way.from, from]) : []),
  ];
  mapUnder(to).show(new Map(tappable), [to.value, from.value]);
  return ways.find((way) => (way.from ?? "") === from.value);
}

export function arrangeAttack(values, context) {
  const { form, campaign, data } = context;
  const date = values.date ?? campaign.today();
  const hasSectors = inForce(data.rules, date).reach !== "none";
  const attacker = byId("attacker") && arrangeAttacker(hasSectors, values, context);
  if (byId("sectors")) show(byId("sectors"), hasSectors);
  if (!hasSectors) return;

  const { to, declared, _planned: planned } = form.elements;
  // Nobody typed the day of a plan, so it gives way to a game dated earlier.
  if (planned.value) declared.value = planned.value < date ? planned.value : "";
  const game = contestOf({ ...values, date, attacker, initiative: attacker, declared: declared.value }, campaign);
  const attacks = attacksFor(game, data);
  const attack = arrangeEnds(attacks, context);
  const isStranded = () => forecast({ ...game, from: attack.from, to: to.value }, data).outcome === "stranded";
  const closed = attack && !(data.wonOn <= date) && isStranded();
  if (byId("drop")) byId("drop").hidden = !attack?.paradrop;
  show(byId("earlier"), Boolean(closed || declared.value));
  show(byId("unmerged"), Boolean(closed) && !attacks.beyondTheTable);
}
