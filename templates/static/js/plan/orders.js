// Writes out a complete plan: each owner's stats and rerolls, and what each result would do.

import { element } from "../elements.js";
import { DRAW } from "../rules/board.js";
import { effects, figure, signed, totalsText } from "../rules/words.js";
import { listed, sentence } from "../text.js";

/** A stat that everyone starts with some of is a size. Any other is a modifier, and has a sign. */
export function statText(total, unit, rules) {
  const isSize = rules.before.some(({ to, tests, each }) => to === unit.id && !tests.length && each === null);
  return isSize ? figure(total) : signed(total);
}

export function showOrders(form, plan, stake, today) {
  const { rules, land, lookups, game, isOverTheLimit } = plan;
  const part = (id) => form.querySelector(`#${id}`);
  const terrain = land?.sectors.get(game.to).terrain;
  part("order-title").textContent = title(plan);
  part("terrain").textContent = terrain ? `${terrain}. ${lookups.tables[terrain]}` : "";
  part("friendly").hidden = !isOverTheLimit;
  part("at-stake").hidden = isOverTheLimit;
  const spent = lookups.attackLimit ? `${plan.seatOf(game.attacker)?.player} has no attack left this round` : "No attacks are allowed now";
  part("friendly").textContent = `${spent}, so this game would be a friendly: it earns nothing, and the map stays as it is.`;
  const stats = rules.statsOf(game);
  const forces = game.owners.map((owner) => force(plan.seatOf(owner), isOverTheLimit ? [] : stats[owner], plan, today));
  part("forces").replaceChildren(...forces);
  part("forces").hidden = !part("forces").querySelector("dt");
  part("forces").style.setProperty("--figures", forces[0].querySelectorAll("dt").length);
  const wasFocused = document.activeElement.name === "stake" && document.activeElement.value;
  part("stakes").replaceChildren(...plan.winners.map((winner) => result(winner, winner === stake, plan)));
  [...part("stakes").children].find(({ value }) => value === wasFocused)?.focus({ preventScroll: true });
}

function title({ rules, land, lookups, game }) {
  const [first, ...others] = game.owners.map((owner) => rules.owner(owner).name);
  if (!land) return `${first} against ${listed(others)}`;
  const name = (code) => land.sectors.get(code).name;
  const how = `${rules.owner(game.attacker).adjective} ${game.paradrop ? lookups.dropWord : "attack"}`;
  return `${how} on ${name(game.to)}${game.from ? ` from ${name(game.from)}` : ""}`;
}

/** An owner's name and emblem. Its style has their colour. */
export function chip(owner, rules) {
  return document.querySelector("#chips").content.children[rules.owner(owner).index].firstElementChild.cloneNode(true);
}

function force(seat, stats, plan, today) {
  const { rules, lookups, attacker } = plan;
  const role = attacker && element("small", {}, seat.owner === attacker ? " attacking" : " defending");
  const item = ({ amount, name, why }) => [element("b", {}, `${signed(amount)} ${name}`), ` ${why}`];
  return element(
    "section",
    { class: "force", "data-side": seat.owner, "aria-label": `${rules.owner(seat.owner).name}: modifiers` },
    chip(seat.owner, rules),
    element("p", { class: "commander" }, !rules.playersOwn && seat.player, role),
    element(
      "dl",
      {},
      ...stats.map(({ unit, total, lines }) => entry(unit, total, statText(total, unit, rules), lines.map(item))),
      lookups.hasCoins && rerolls(seat, plan, today > lookups.builtOn),
    ),
  );
}

function rerolls(seat, plan, claimsCount) {
  const unit = { id: "rerolls", name: "Rerolls" };
  const { later, today } = plan.playerIn(seat)?.rerolls ?? {};
  if (later === undefined) return entry(unit, "?", "?", [[seat.player ? "Not on the roster." : "Choose a player."]]);
  const count = claimsCount ? later : today;
  return entry(unit, count, String(count), count === later ? [] : [[`${later} from tomorrow, since a day's claims follow its games.`]]);
}

function entry({ id, name }, value, written, reasons) {
  return element(
    "div",
    {},
    element("dt", {}, name),
    element("dd", { class: "total", [`data-${id.toLowerCase().replace(/[^a-z0-9]/g, "-")}`]: value }, written),
    ...reasons.map((parts) => element("dd", {}, ...parts)),
  );
}

/** Where there is a map, a button that shows the result on it. */
function result(winner, isShown, { rules, land, game }) {
  const earnings = Object.entries(rules.earningsOf({ ...game, winner }));
  const earned = ([owner, lines]) =>
    element(
      "span",
      { class: "earned", "data-owner": owner },
      element("span", {}, ` ${rules.owner(owner).name} `),
      element("strong", {}, totalsText(lines)),
      ...lines.map(({ amount, reason }) => element("small", {}, ` ${signed(amount)} ${reason}`)),
    );
  const button = { type: "button", name: "stake", value: winner, "aria-pressed": isShown };
  return element(
    land ? "button" : "div",
    { class: "stake", style: winner === DRAW ? null : chip(winner, rules).getAttribute("style"), "data-winner": winner, ...(land && button) },
    element("b", {}, winner === DRAW ? "A draw" : `${rules.owner(winner).adjective} win`),
    land && element("span", {}, ` ${effects(game, winner, rules).map(sentence).join(". ")}.`),
    ...(rules.after.length ? earnings.map(earned) : []),
  );
}
