// The part of a game's report that is about the map.

import { inForce } from "../forms/campaign.js";
import { setOptions, show } from "../forms/controls.js";
import { longDate } from "../forms/text.js";
import { Attacks } from "./attacks.js";

let lastRolls;

// An origin left over from another target would turn the attack into a drop.
document.querySelector("[name=to]")?.addEventListener("input", ({ target }) => {
  target.form.elements.from.value = "";
});

function rolledSide({ rolls = {}, date }, { campaign, data }) {
  const dice = campaign.sides.map(({ id }) => rolls[id]);
  return inForce(data.rules, date).initiative[dice.join("")];
}

function attacksFor({ initiative, date, declared }, { campaign, data }) {
  date ??= campaign.today();
  const { paradrops } = inForce(data.rules, date);
  return new Attacks(data.attacks, { side: initiative, date, declared, paradrops });
}

/** The attack that the form describes, if it is complete. */
export function chosenAttack(values, context) {
  if (!values.to) return undefined;
  return attacksFor(values, context).on(values.to).find(({ from }) => from === values.from);
}

/** The side that is likeliest to have made an attack, for a link that does not say. */
export function likelyAttacker(values, context) {
  const rank = (initiative) => {
    const attack = chosenAttack({ ...values, initiative }, context);
    return attack ? attacksFor({ ...values, initiative }, context).rank(attack) : Infinity;
  };
  const [first, second] = context.campaign.sides.map(({ id }) => id);
  return rank(second) < rank(first) ? second : first;
}

function offerSectors(select, ranks, campaign, prompt) {
  const groups = ["Open now", `By ${campaign.words.paradrop}`, "Open on an earlier board", "Others"];
  const byName = new Intl.Collator("en", { numeric: true }).compare;
  const options = campaign.sectors
    .filter(({ code }) => ranks.has(code))
    .sort((a, b) => ranks.get(a.code) - ranks.get(b.code) || byName(a.name, b.name))
    .map(({ code, name }) => [code, name, groups[ranks.get(code)]]);
  setOptions(select, options, options.length ? undefined : prompt);
}

export function arrangeAttack(values, context) {
  const { form, campaign } = context;
  const { initiative, from, to } = form.elements;
  const rolled = rolledSide(values, context);
  const rolls = JSON.stringify(values.rolls);
  if (rolled && (rolls !== lastRolls || !initiative.value)) initiative.value = rolled;
  lastRolls = rolls;

  const attacks = attacksFor({ ...values, initiative: initiative.value }, context);
  const best = (target) => Math.min(...attacks.on(target).map((attack) => attacks.rank(attack)));
  const targets = new Map([...attacks.targets()].map((target) => [target, best(target)]));
  offerSectors(to, targets, campaign, "First choose who attacked");
  const ways = attacks.on(to.value);
  offerSectors(from, new Map(ways.map((way) => [way.from, attacks.rank(way)])), campaign, "First choose the sector attacked");
  const open = ways.filter((way) => attacks.rank(way) < 2);
  if (!from.value && open.length === 1) from.value = open[0].from;

  const attack = ways.find((way) => way.from === from.value);
  const closed = attack && !(attack.boards & attacks.inTime);
  const part = (id) => form.querySelector(`#${id}`);
  part("drop").hidden = !attack?.paradrop;
  show(part("earlier"), Boolean(closed || form.elements.declared.value));
  show(part("unmerged"), Boolean(closed) && !attacks.beyondTheTable);
}

export function checkAttack(record, say, context) {
  const { campaign, data, values } = context;
  const { date, declared, initiative, rolls = {}, vehicles = {} } = record;
  const rolled = rolledSide(record, context);
  if (Object.keys(rolls).length === 1) say.fault("rolls", "Give both dice, or neither.");
  if (rolled && rolled !== initiative) {
    say.fault("initiative", `These dice give the initiative to the ${campaign.side(rolled).adjective} side.`);
  }
  if (declared > date) say.fault("declared", "An attack is chosen before it is played. Correct a date.");
  if (record.paradrop && vehicles[initiative]) {
    say.fault(`vehicles.${initiative}`, `A ${campaign.words.paradrop} brings no vehicles.`);
  }

  const attacks = attacksFor(record, context);
  const attack = chosenAttack(record, context);
  if (!attack || (attack.boards & attacks.latest && !(data.wonOn <= date))) return;
  const lastOpen = attacks.lastOpen(attack);
  if (data.wonOn <= date) {
    say.warn("to", "The season is won, so this counts for records and coins, but not for the map.");
  } else if (attack.boards & attacks.inTime) {
    say.warn("to", "The front has moved. If it moved first, this counts only for records and coins.");
  } else if (attacks.beyondTheTable) {
    say.warn("to", "This form does not have the map of that day. The attack will be checked once it is sent.");
  } else if (!values._unmerged) {
    const cause = lastOpen
      ? `The map last allowed this on ${longDate(lastOpen)}. If you had chosen it by then, give that day below.`
      : "The map has not allowed this attack. Check who attacked, and both sectors.";
    say.fault("to", cause);
  }
}
