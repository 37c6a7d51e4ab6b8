// desk/raffle/

import { tidy } from "../forms/controls.js";
import { recordForm } from "../forms/form.js";
import { counted, element } from "../forms/text.js";
import { recordText } from "../forms/yaml.js";

const EVERYONE = "*";
const sideOf = ({ _side: side }) => (side === EVERYONE ? undefined : side);
const ticketsFor = (values, data) => data[sideOf(values) ?? ""];

function arrange(values, { form, data }) {
  const list = form.querySelector("#tickets");
  if (list.dataset.side === values._side) return;
  list.dataset.side = values._side;
  const tickets = ticketsFor(values, data);
  const total = tickets.reduce((sum, [, count]) => sum + count, 0);
  form.querySelector("#ticket-count").textContent =
    `${counted(total, "ticket")} among ${counted(tickets.length, "player")}, from the standings.`;
  const row = ([name, count]) => element("li", {}, name, " ", element("b", {}, String(count)));
  list.replaceChildren(...tickets.map(row));
}

function check({ tickets, prizes = [] }, say) {
  if (!tickets.size) say.fault("_side", "Nobody in this raffle has a coin.");
  else if (prizes.length > tickets.size) say.warn("prizes", "Nobody wins twice, so some prizes will be left over.");
}

// GitHub cannot prefill an edit, so the seed is a line to paste.
for (const section of document.querySelectorAll(".seeding")) {
  const [field, line, copy] = [".field", "pre", "[data-copy]"].map((part) => section.querySelector(part));
  const write = () => {
    const seed = tidy(field.querySelector("input").value);
    line.textContent = seed ? recordText({ seed }) : "Type the seed, and its line appears here.";
    copy.disabled = !seed;
  };
  field.addEventListener("input", write);
  field.hidden = false;
  write();
}

recordForm({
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
  name: ({ side }) => ["raffle", side],
});
