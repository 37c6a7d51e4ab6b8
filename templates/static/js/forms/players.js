// Controls that name a player: a menu for a club, and typing with suggestions for a crowd.

import { fold, foldLoosely } from "./campaign.js";
import { show, tidy } from "./controls.js";
import { element, longDate } from "./text.js";

const LONGEST_MENU = 80;
const NOT_LISTED = "\n";

export function offeredPlayers(campaign, form) {
  const everyone = "everyone" in form.dataset;
  const names = campaign.players.filter((p) => everyone || !p.inactive).map((p) => p.name);
  return names.sort(new Intl.Collator("en").compare);
}

/** Put a menu before each player's control. The control shows only for a name not on it. */
export function offerPlayers(form, campaign, names) {
  const inputs = form.querySelectorAll("[data-player]");
  if (names.length > LONGEST_MENU) {
    if (inputs.length && !form.querySelector("#players")) {
      form.append(element("datalist", { id: "players" }, ...names.map((name) => new Option(name))));
    }
    for (const input of inputs) input.setAttribute("list", "players");
    return;
  }
  for (const input of inputs) {
    const menu = input.previousElementSibling ?? addMenu(input, names);
    if (menu.value === NOT_LISTED) continue;
    const name = campaign.player(input.value)?.name ?? input.value;
    menu.value = name === "" || names.includes(name) ? name : NOT_LISTED;
    input.hidden = menu.value !== NOT_LISTED;
  }
}

function addMenu(input, names) {
  const menu = element("select", {}, new Option(input.required ? "Choose…" : "Nobody", ""));
  menu.append(...names.map((name) => new Option(name, name)), new Option("Someone else…", NOT_LISTED));
  const label = input.ariaLabel ?? input.labels[0].textContent;
  [menu.ariaLabel, input.ariaLabel] = [label, `${label}: name`];
  menu.addEventListener("input", () => {
    input.hidden = menu.value !== NOT_LISTED;
    input.value = input.hidden ? menu.value : "";
    if (!input.hidden) input.focus();
  });
  input.before(menu);
  return menu;
}

/** Each player named must have joined by the record's date, and be named once. */
export function checkPlayers(form, campaign, date, say) {
  const seen = new Set();
  let strangers = false;
  for (const input of form.querySelectorAll("[data-player]:enabled")) {
    const name = tidy(input.value);
    const player = campaign.player(name);
    if (!name) continue;
    if (seen.has(player ?? name)) say.fault(input, `${name} is named twice. Choose someone else.`);
    seen.add(player ?? name);
    if (player && date < player.joined) {
      say.fault(input, `${player.name} joined on ${longDate(player.joined)}, after this date.`);
    } else if (!player) {
      strangers = true;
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
