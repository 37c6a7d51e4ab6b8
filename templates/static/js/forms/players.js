// Controls that name a player: a menu for a club, and typing with suggestions for a crowd.

import { fold, foldLoosely } from "./campaign.js";
import { show, tidy } from "./controls.js";
import { offerMenu } from "./menu.js";
import { element, longDate } from "./text.js";

const LONGEST_MENU = 80;

export function offeredPlayers(campaign, form) {
  const everyone = "forOrganiser" in form.dataset;
  const names = campaign.players.filter((p) => everyone || !p.inactive).map((p) => p.name);
  return names.sort(new Intl.Collator("en").compare);
}

export function offerPlayers(form, campaign, names) {
  const inputs = form.querySelectorAll("[data-player]");
  if (names.length > LONGEST_MENU) {
    if (inputs.length && !form.querySelector("#players")) {
      form.append(element("datalist", { id: "players" }, ...names.map((name) => new Option(name))));
    }
    for (const input of inputs) input.setAttribute("list", "players");
    return;
  }
  const options = names.map((name) => [name, name]);
  for (const input of inputs) {
    const prompt = input.required ? "Choose…" : "Nobody";
    offerMenu(input, options, { prompt, other: "Someone else…", chosen: campaign.player(input.value)?.name });
  }
}

/** Each player named must have joined by the record's date, and be named once. */
export function checkPlayers(form, campaign, date, say) {
  const seen = new Set();
  let strangers = false;
  for (const input of form.querySelectorAll("[data-player]:enabled")) {
    const name = tidy(input.value);
    const player = campaign.player(name);
    if (!name) continue;
    if (seen.has(player ?? fold(name))) say.fault(input, `${name} is named twice. Choose someone else.`);
    seen.add(player ?? fold(name));
    if (player && date < player.joined) {
      say.fault(input, `${player.name} joined on ${longDate(player.joined)}, after this date.`);
    } else if (!player) {
      strangers = true;
      checkNewName(name, input, campaign, say);
      if (!form.elements._newcomer.checked) {
        say.fault(input, `${name} is not on the roster. Check the spelling, or tick the box at the end.`);
      }
    }
  }
  show(form.querySelector(".newcomer"), strangers);
}

/** A name that is to be someone's from now on. `owner` may have had it before. */
export function checkNewName(name, key, campaign, say, owner) {
  const holder = campaign.player(name);
  if (!fold(name)) say.fault(key, "Type a name that can be seen.");
  else if (campaign.reserved.some((word) => foldLoosely(word) === foldLoosely(name))) {
    say.fault(key, `${name} would be read as a side or a draw. Choose another name.`);
  } else if (holder && holder !== owner) {
    say.fault(key, `${name} is taken: ${holder.name} joined on ${longDate(holder.joined)}.`);
  }
}
