// desk/raffle/

import { element } from "../elements.js";
import { recordText } from "../forms/yaml.js";
import { seedIn } from "../raffle-draw.js";
import { counted, listed, longDate } from "../text.js";
import { checkSeasonOnShow, deskForm } from "./effect.js";

const EVERYONE = "*";
const sideOf = ({ _side: side }) => (side === EVERYONE ? undefined : side);
const ticketsFor = (values, data) => data.tickets[sideOf(values) ?? ""];

function arrange(values, { form, data }) {
  const list = form.querySelector("#tickets");
  if (list.dataset.side === values._side) return;
  list.dataset.side = values._side;
  const tickets = ticketsFor(values, data);
  const row = ([name, count]) => element("li", {}, name, " ", element("b", {}, String(count)));
  list.replaceChildren(...tickets.map(row));
}

function check(raffle, say, context) {
  const { tickets, side = "", prizes = [] } = raffle;
  const { held, resets, season } = context.data;
  checkSeasonOnShow(raffle, say, context);
  if (!tickets.size) say.fault("_side", "Nobody in this raffle has a coin.");
  else if (prizes.length > tickets.size) say.warn("prizes", "Nobody wins twice, so some prizes will be left over.");
  if (context.form && !context.values._side) return;
  if (held[side]) say.warn("_side", `There is such a raffle already, of ${longDate(held[side])}. This is another.`);
  if (resets.includes(season)) {
    const earlier = "For the last season's, run sitrep new raffle with an earlier --date.";
    say.warn("_side", `These are the coins earned since ${longDate(season)}. ${earlier}`);
  }
}

function* effect({ tickets, prizes }, { form, values }) {
  if ((form && !values._side) || !tickets.size) return;
  const total = [...tickets.values()].reduce((sum, count) => sum + count, 0);
  const entries = `${counted(total, "ticket")} among ${counted(tickets.size, "player")}`;
  yield `The site publishes ${entries}${prizes ? `, for ${listed(prizes)}` : ""}`;
  yield "Nobody's coins are spent, and nothing is drawn until you add the seed";
}

// GitHub cannot prefill an edit, so the seed is a line to paste.
for (const section of document.querySelectorAll(".seeding")) {
  const [form, line, copy] = ["form", "pre", "[data-copy]"].map((part) => section.querySelector(part));
  const write = () => {
    const seed = seedIn(form);
    line.textContent = seed ? recordText({ seed }) : "Type the seed, and its line appears here.";
    copy.disabled = !seed;
  };
  form.addEventListener("input", write);
  write();
}

export default deskForm({
  data: "desk/raffle",
  prefill: (params) => params.has("side") && params.set("_side", params.get("side")),
  arrange,
  record: (values, { campaign, data }) => ({
    ...values,
    date: campaign.today(),
    side: sideOf(values),
    tickets: new Map(ticketsFor(values, data)),
  }),
  check,
  effect,
  name: ({ side }) => ["raffle", side],
});
