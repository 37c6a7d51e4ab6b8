// desk/roster/

import { setOptions } from "../forms/controls.js";
import { checkNewName } from "../forms/players.js";
import { alphabetical, longDate } from "../text.js";
import { landOf, ownerNamed, ownerOptions } from "./board.js";
import { deskForm, raffleCaveat } from "./effect.js";

function homeOf(name, context) {
  const [owner, land] = [ownerNamed(name, context), landOf(context.data)];
  return land.ground.find(({ code, home }) => home && land.holder(code) === owner?.id);
}

function arrange({ player: name = "" }, context) {
  const { form, campaign, data } = context;
  const [player, { side, home }] = [campaign.player(name), form.elements];
  if (side) setOptions(side, ownerOptions(data), "No change");
  if (home) {
    const neutral = data.land.ground.filter(({ code }) => !landOf(data).holder(code));
    setOptions(home, alphabetical(neutral.map(({ code, name }) => [code, name])), "No change");
  }
  const facts = [
    side && (ownerNamed(player?.side, context)?.adjective ?? "of no side"),
    home && `at home ${homeOf(name, context) ? `in ${homeOf(name, context).name}` : "nowhere"}`,
    player?.inactive ? "inactive" : "active",
  ];
  form.querySelector("#player-now").textContent = player ? `Now ${facts.filter(Boolean).join(", and ")}.` : "";
}

function checkHome({ player, home, date }, say, context) {
  const [present, { data }] = [homeOf(player, context), context];
  if (present) say.fault("home", `${player} is at home in ${present.name} already, and that never changes.`);
  else if (landOf(data).holder(home)) say.fault("home", "That sector is no longer neutral.");
  else if (date <= data.latest?.date) {
    say.warn("date", `A home is taken as its day begins, so what followed is judged afresh. Date it after ${longDate(data.latest.date)} to avoid that.`);
  }
}

function check(change, say, context) {
  const [{ player: name = "", rename, side, home, active, date }, { campaign, data }] = [change, context];
  const player = campaign.player(name);
  if (rename) checkNewName(rename, "rename", campaign, say, player);
  else if (!side && !home && active === undefined) say.fault(null, "Nothing changes. Fill in what should.");
  if (home && player) checkHome(change, say, context);
  const overrides = (later) =>
    later.date > date &&
    campaign.player(later.player) === player &&
    ["rename", "side", "active"].some((key) => key in change && later.keys.includes(key));
  const later = player && data.changed.findLast(overrides);
  if (later) say.fault("date", `The change of ${longDate(later.date)} would undo this. Choose that day or a later one.`);
}

function* effect(change, context) {
  const [{ player, rename, side, home, active }, { campaign, data }] = [change, context];
  if (!player) return;
  const name = campaign.player(player)?.name ?? player;
  const [coins, raffles] = data.hasCoins ? ["coins", " and raffles"] : ["results", ""];
  if (rename) yield `${name} is called ${rename} on every page, and keeps their games, ${coins} and address`;
  if (side && data.hasCoins) yield `${name}'s tickets go in the ${ownerNamed(side, context).adjective} raffle`;
  else if (side) yield `${name} plays for ${ownerNamed(side, context).party}; earlier games stay with the side they were played for`;
  if (home) yield `${name} holds ${landOf(data).sectors.get(home).name}, which can never be taken`;
  if (active) yield `${name} is in forms${raffles}`;
  if (active === false) yield `${name} is left out of forms${raffles}, and keeps their games and ${coins}`;
  if (side || active !== undefined) yield* raffleCaveat(change, data);
}

export default deskForm({ data: "desk/roster", arrange, check, effect, name: ({ player }) => ["roster", player] });
