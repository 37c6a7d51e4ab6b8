// desk/amendment/

import { inForce } from "../forms/campaign.js";
import { Land } from "../rules/board.js";
import { listed, longDate, sentence } from "../text.js";
import { boardEffect } from "./board.js";
import { deskForm, otherSeason, shifted } from "./effect.js";

function arrange({ date }, { form, campaign, data }) {
  const { values } = inForce(data.rules, date ?? campaign.today());
  for (const setting of form.querySelectorAll("[data-setting]")) {
    setting.querySelector(".in-force b").textContent = values[setting.dataset.setting];
  }
}

function record(values) {
  // A limit is typed as text, since it may be `none`.
  for (const [name, value] of Object.entries(values.rules ?? {})) {
    if (typeof value === "string") values.rules[name] = /^\d+$/.test(value) ? Number(value) : value.toLowerCase();
  }
  return values;
}

/** Such as "Games and claims". */
const judged = (data) => sentence(listed(data.judged.map((kind) => `${kind}s`)));

function check({ rules, date, until }, say, { data }) {
  if (!rules) say.fault(null, "No setting changes. Open a heading above, and fill one in.");
  if (until < date) say.fault("until", "That is before the first day.");
  if (date <= data.lastPlayed) {
    say.warn("date", `${judged(data)} from this day on are judged afresh. The latest is of ${longDate(data.lastPlayed)}.`);
  }
}

function settingEffect([name, value], { date, until }, data) {
  const on = (day) => inForce(data.rules, day).values[name];
  const words = value === "none" && !["reach", "supply"].includes(name) ? "no limit" : ({ true: "yes", false: "no" }[value] ?? String(value));
  const change = words === on(date) ? `stays at ${words}` : `goes from ${on(date)} to ${words}`;
  const next = data.amended.find((later) => later.date > date && later.names.includes(name));
  const start = `${data.labels[name] ?? name} ${change} on ${longDate(date)}`;
  if (next && !(until < next.date)) return `${start}, until the ${next.words} of ${longDate(next.date)}`;
  return until ? `${start}, and is ${on(shifted(until, 1))} from ${longDate(shifted(until, 1))}` : start;
}

/** What another rule of supply does to the map as it stands. */
function* supplyEffect(amendment, context) {
  const [{ rules, date }, { data }] = [amendment, context];
  if (!data.land || date <= data.latest?.date || otherSeason(amendment, context)) return;
  const lines = boardEffect(new Land({ ...data.land, supply: rules.supply }).ruled({}), data);
  yield* lines.map((line) => `On the map as it stands. ${line}`);
}

function* effect(amendment, context) {
  const [{ rules, date, until, title }, { data }] = [amendment, context];
  if (!rules || until < date) return;
  if (until) yield `${title ? `“${title}”` : "The event"} runs from ${longDate(date)} to ${longDate(until)}`;
  for (const change of Object.entries(rules)) yield settingEffect(change, amendment, data);
  if (rules.supply) yield* supplyEffect(amendment, context);
  if (date > data.lastPlayed) yield `No ${data.judged.join(" or ")} on file changes`;
  else yield `${judged(data)} from that day on are judged afresh; earlier ones stay as they were`;
  if (date <= data.lastRoundPaid) yield "Rounds that have closed since that day are paid afresh";
  const hold = data.holds.find(({ setting }) => setting in rules);
  if (hold) yield `A hold began on ${longDate(hold.since)}, so this can move the day of victory`;
}

function prefill(params) {
  if (params.has("until")) params.set("_span", "event");
}

export default deskForm({
  data: "desk/amendment",
  prefill,
  arrange,
  record,
  check,
  effect,
  name: ({ until, title }) => (until ? ["event", title] : ["amendment"]),
});
