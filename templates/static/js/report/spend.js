// report/spend/. A link can fill in `player`, `buy` and `sector`.

import { byId } from "../elements.js";
import { show } from "../forms/controls.js";
import { purchaseName, sectorName } from "../forms/describe.js";
import { recordForm } from "../forms/form.js";
import { offerSectors } from "../forms/sector-map.js";
import { loadData } from "../site.js";
import { longDate, sentence } from "../text.js";
import { party } from "./contest.js";
import { comesAfter, tied } from "./day-order.js";
import { latestOf } from "./earnings.js";
import { buyerOf, checkSpend, isLoading, loadAnswers, shopOf, wayOf } from "./spend-checks.js";
import { forgetSpends, noteSpend, unmergedSpends } from "./unmerged-spends.js";

async function loadReport() {
  const [data, merged] = await Promise.all([loadData("report"), unmergedSpends().length ? loadData("records") : []]);
  forgetSpends(({ id, date }) => merged.includes(id) || date < data.rounds.starts);
  return data;
}

function listUnmerged(spends, { campaign, refresh }) {
  const notices = spends.map(({ id, buy, sector, date }) => {
    const notice = byId("unmerged-spend").content.firstElementChild.cloneNode(true);
    const words = [purchaseName(buy, campaign), sector && sectorName(sector, campaign), longDate(date)];
    notice.querySelector("small").textContent = words.filter(Boolean).join(", ");
    notice.querySelector("button").addEventListener("click", () => {
      forgetSpends((spend) => spend.id === id);
      refresh();
      byId("drafts").focus({ preventScroll: true });
    });
    return notice;
  });
  byId("unmerged-spends").replaceChildren(...notices);
}

const total = ({ cost }) => Object.values(cost).reduce((sum, amount) => sum + amount, 0);

/** Shows the purchases that can be made, and names the others with what stands in the way. */
function offerWares(shop, { form, campaign }) {
  const outOfReach = [];
  for (const radio of form.querySelectorAll("[name=buy]")) {
    const legal = shop ? shop.ways(shop.offer(radio.value)).sort((a, b) => total(a) - total(b)) : [];
    const ways = legal.filter((way) => shop.affords(way));
    const label = radio.closest("label");
    label.hidden = radio.disabled = !ways.length;
    if (ways.length) {
      const varies = total(ways[0]) !== total(ways.at(-1));
      const left = varies || !shop.resources.length ? "" : `, leaving ${shop.inWords(shop.left(ways[0]))}`;
      label.querySelector(".price").textContent = `${varies ? "From" : "Costs"} ${shop.priceText(ways[0])}${left}`;
    } else if (shop) {
      const cause = legal.length ? `costs ${shop.priceText(legal[0])}` : shop.offer(radio.value).barred || "has no sector open to it";
      outOfReach.push(`${purchaseName(radio.value, campaign)} ${cause}`);
    }
  }
  byId("out-of-reach").textContent = !shop ? "First choose who buys." : outOfReach.length ? `Not today: ${outOfReach.join("; ")}.` : "";
}

function arrange(values, context) {
  const { form, campaign } = context;
  const owner = buyerOf(values, campaign);
  context.unmerged = unmergedSpends().filter(({ id }) => !id.endsWith(context.token));
  // What a draft or a link chose must outlast the wait.
  byId("wares").inert = isLoading(owner);
  if (isLoading(owner)) return;
  const shop = shopOf(owner, context);
  const hasPurse = shop?.resources.length;
  byId("purse").textContent = hasPurse ? sentence(`${party(owner, campaign)} has ${shop.inWords(shop.balances)}`) : "";
  listUnmerged(context.unmerged.filter((spend) => spend.owner === owner), context);
  offerWares(shop, context);
  if (!byId("where")) return;
  const offer = shop?.offer(form.querySelector("[name=buy]:enabled:checked")?.value);
  show(byId("where"), Boolean(offer?.sectors));
  if (!offer?.sectors) return;
  const ways = shop.ways(offer).filter((way) => shop.affords(way));
  offerSectors(form.elements.sector, ways.map((way) => [way.sector, `${sectorName(way.sector, campaign)}: ${shop.priceText(way)}`]));
}

/** That day's spends which this one was priced after. */
function forerunners(spend, { campaign, data, unmerged = [] }) {
  const bearing = [...latestOf([buyerOf(spend, campaign)], data), ...data.turns.filter(({ touches }) => touches.includes(spend.sector))];
  return [...bearing, ...unmerged].filter(({ kind, date }) => kind === "spend" && date === spend.date);
}

function sent(spend, context) {
  const owner = buyerOf(spend, context.campaign);
  noteSpend({ ...spend, id: context.id, owner, cost: wayOf(spend, shopOf(owner, context)).cost });
}

recordForm({
  data: loadReport,
  load: loadAnswers,
  build(values, { form }) {
    // A choice that is ruled out for one buyer is still there for a link or a draft to make.
    for (const control of form.querySelectorAll("[name=buy], #where")) control.disabled = false;
  },
  arrange,
  clockFits: (time, values, context) => !forerunners(values, context).some((other) => comesAfter(other, { ...values, kind: "spend", time })),
  record: (values, { campaign }) => ({ ...values, side: campaign.playersOwn ? undefined : buyerOf(values, campaign) }),
  follows: (spend, context) => forerunners(spend, context).filter((other) => tied(other, spend)),
  check: checkSpend,
  name: ({ player, buy }) => [player, buy],
  sent,
});
