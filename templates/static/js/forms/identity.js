// Starts a form as the player whom the phone remembers, and asks who that is.

import { forgetMe, me, rememberMe } from "../me.js";
import { canStore } from "../stored.js";
import { nameButton } from "./name-picker.js";

/** As the roster has them today, or as they joined if that is not on the site yet. */
export function myself(campaign) {
  const kept = me();
  return kept && (campaign.players.find(({ slug }) => slug === kept.slug) ?? campaign.player(kept.name) ?? kept);
}

export function remember({ name, slug, side, owner }, campaign) {
  rememberMe({ name, slug, owner: campaign.playersOwn ? slug : (side ?? owner) });
}

/** Unless the form names someone already. */
export function fillMeIn(form, campaign) {
  const player = myself(campaign);
  if (!player) return;
  remember(player, campaign);
  if ([...form.querySelectorAll("[data-player]")].some(({ value }) => value)) return;
  const fits = ({ dataset }) => ["", player.side ?? player.owner].includes(dataset.player);
  const input = [...form.querySelectorAll("[data-me]")].find(fits);
  if (input) input.value = player.name;
}

/** `named` are the form's [control, name] pairs. */
export function showIdentity(form, campaign, named, refresh) {
  const box = form.querySelector("#identity");
  if (!box) return;
  const player = myself(campaign);
  const candidates = named.map(([, name]) => campaign.player(name)).filter(Boolean);
  const [known, unknown] = ["known", "unknown"].map((state) => box.querySelector(`[data-if=${state}]`));
  // A form about one player learns who that is when it is sent.
  [known.hidden, unknown.hidden] = [!player, Boolean(player) || !canStore || candidates.length < 2];
  box.hidden = known.hidden && unknown.hidden;
  known.querySelector("b").textContent = player?.name ?? "";
  known.querySelector("button").onclick = () => {
    forgetMe();
    refresh();
    form.querySelector("[data-player]").parentElement.querySelector("button:not([hidden])")?.focus();
  };
  const claim = (candidate) => () => {
    remember(candidate, campaign);
    refresh();
    known.querySelector("button").focus();
  };
  unknown.querySelector(".names").replaceChildren(...candidates.map((each) => nameButton(each.name, claim(each))));
}

/** Whoever first sends a record about one player is taken to be that player. */
export function learnFrom({ kind, player, side }, form, campaign) {
  const isOwn = kind === "join" || form.querySelector("[name=player][data-me]");
  if (isOwn && !me()) remember(campaign.player(player) ?? { name: player, side }, campaign);
}
