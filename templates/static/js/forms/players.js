// Controls that name a player: the likeliest to tap, and a search for the rest.

import { byName, longDate } from "../text.js";
import { show, tidy } from "./controls.js";
import { myself } from "./identity.js";
import { offerNames } from "./name-picker.js";
import { fold } from "./names.js";

export function offeredPlayers(campaign, form) {
  const everyone = "forOrganiser" in form.dataset;
  return campaign.players.filter((p) => everyone || !p.inactive).sort((a, b) => byName(a.name, b.name));
}

/** A side's own players come first, and among them I do, then the recent opponents of whoever is named. */
export function offerPlayers(form, campaign, players) {
  const named = namedPlayers(form).flatMap(([, name]) => campaign.player(name) ?? []);
  const me = myself(campaign);
  const likeliest = [me?.name, ...[...named, me].flatMap((player) => player?.met ?? [])];
  const rank = ({ name }) => (likeliest.includes(name) ? likeliest.indexOf(name) : likeliest.length);
  const free = players.filter((player) => !named.includes(player)).sort((a, b) => rank(a) - rank(b));
  for (const input of form.querySelectorAll("[data-player]")) {
    const isOwn = ({ side }) => !input.dataset.player || side === input.dataset.player;
    // Among many sides, a name under each would bury the form.
    const others = campaign.sides.length > 2 && !input.value ? [] : free.filter((player) => !isOwn(player));
    offerNames(input, [...free.filter(isOwn), ...others], Boolean(campaign.player(input.value)));
  }
}

/** The players that a form names, as [control, name] pairs. */
export function namedPlayers(form) {
  const inputs = [...form.querySelectorAll("[data-player]:enabled")];
  return inputs.map((input) => [input, tidy(input.value)]).filter(([, name]) => name);
}

export function offerNewcomer(form, campaign) {
  show(form.querySelector(".newcomer"), namedPlayers(form).some(([, name]) => !campaign.player(name)));
}

/** Each player must have joined by the date, or be vouched for as a newcomer, and be named once. */
export function checkPlayers(named, date, newcomer, campaign, say) {
  const seen = new Set();
  for (const [about, name] of named) {
    const player = campaign.player(name);
    if (seen.has(player ?? fold(name))) say.fault(about, `${name} is named twice. Choose someone else.`);
    seen.add(player ?? fold(name));
    if (player && date < player.joined) {
      say.fault(about, `${player.name} joined on ${longDate(player.joined)}, after this date.`);
    } else if (!player) {
      checkNewName(name, about, campaign, say);
      if (newcomer) say.hold(about, `${name} is not on the roster yet. Their join must be added first.`);
      else say.fault(about, `${name} is not on the roster. Check the spelling${about ? ", or tick the box at the end" : ""}.`);
    }
  }
}

/** A name that is to be someone's from now on. `owner` may have had it before. */
export function checkNewName(name, key, campaign, say, owner) {
  const holder = campaign.holderOf(name);
  if (!fold(name)) say.fault(key, "Type a name that can be seen.");
  else if (campaign.isReserved(name)) {
    say.fault(key, `${name} would be read as a side or a draw. Choose another name.`);
  } else if (holder && holder !== owner) {
    say.fault(key, `${name} is taken: ${holder.name} joined on ${longDate(holder.joined)}.`);
  }
}
