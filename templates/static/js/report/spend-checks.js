// Checks a spend and says what it leaves, for its form and for the send page.

import { purchaseName, sectorName } from "../forms/describe.js";
import { loadData } from "../site.js";
import { sentence } from "../text.js";
import { party } from "./contest.js";
import { follows } from "./day-order.js";
import { whyOutOfStep } from "./earnings.js";
import { Shop } from "./shop.js";

/** By owner: its answers, or null if they could not be had. */
const answers = new Map();
const requests = new Map();

export function buyerOf({ player = "", side }, campaign) {
  const known = campaign.player(player);
  return campaign.playersOwn ? known?.slug : (side ?? known?.side);
}

/** Returns a promise only while the buyer's answers are still to come. */
export function loadAnswers(spend, { campaign }) {
  const owner = buyerOf(spend, campaign);
  if (!owner || answers.has(owner)) return undefined;
  if (!requests.has(owner)) {
    const loaded = loadData(`spend/${encodeURIComponent(owner)}`).catch(() => null);
    requests.set(owner, loaded.then((found) => answers.set(owner, found)));
  }
  return requests.get(owner);
}

export const isLoading = (owner) => Boolean(owner) && !answers.has(owner);

/** `context.unmerged` lists the spends known to be on their way. */
export function shopOf(owner, { unmerged = [] }) {
  return answers.get(owner) && new Shop(answers.get(owner), unmerged.filter((spend) => spend.owner === owner));
}

export function wayOf({ buy, sector }, shop) {
  const offer = shop.offer(buy);
  return offer && shop.ways(offer).find((way) => way.sector === sector);
}

function whyUnsure(spend, owner, { data }) {
  const later = data.turns.find((turn) => follows(turn, spend) && turn.touches.includes(spend.sector));
  return later ? `it counts before ${later.label}` : whyOutOfStep(spend, [owner], data);
}

export function checkSpend(record, say, context) {
  const { campaign, id, unmerged = [] } = context;
  const [spend, owner] = [{ ...record, id }, buyerOf(record, campaign)];
  if (!owner) return spend.player && say.fault("player", `${spend.player} can spend once their join is on the site.`);
  const shop = shopOf(owner, context);
  if (!shop) return say.fault("player", isLoading(owner) ? "The prices are still loading." : "The prices could not load. Check your connection, then reload the page.");
  if (!spend.buy) return say.fault("buy", "Choose something to buy.");
  const [way, name, buyer] = [wayOf(spend, shop), purchaseName(spend.buy, campaign), party(owner, campaign)];
  const { barred, hasTests } = shop.offer(spend.buy) ?? {};
  if (barred) return say.fault("buy", `${name} ${barred}.`);
  if (!way) return say.fault("sector", `As the map stands, ${buyer} cannot buy ${name}${spend.sector ? ` at ${sectorName(spend.sector, campaign)}` : ""}.`);
  if (!shop.affords(way)) return say.fault("buy", `${name} costs ${shop.priceText(way)}, and ${buyer} has only ${shop.inWords(shop.balances)}.`);
  const why = spend.date && whyUnsure(spend, owner, context);
  if (why) return say.warn("date", `This page cannot tell the price or the balance, as ${why}. It will be checked once it is sent.`);
  const [left, waits] = [shop.left(way), unmerged.some((other) => other.owner === owner)];
  if (hasTests && waits) return say.warn("buy", `${name} has conditions, and what is sent already may break them. It will be checked once it is sent.`);
  const leaves = shop.resources.length ? ` ${sentence(buyer)} then has ${shop.inWords(left)}${waits ? ", counting what is sent already" : ""}.` : "";
  say.preview(`It costs ${shop.priceText(way)}.${leaves}`, { left: JSON.stringify(left) });
}
