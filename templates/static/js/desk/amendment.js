// desk/amendment/

import { inForce } from "../forms/campaign.js";
import { recordForm } from "../forms/form.js";
import { longDate } from "../forms/text.js";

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

function check({ rules, date }, say, { data }) {
  if (!rules) say.fault(null, "No setting changes. Open a heading above, and fill one in.");
  if (date <= data.lastPlayed) {
    const latest = longDate(data.lastPlayed);
    say.warn("date", `Games and claims from this day on are judged afresh. The latest is of ${latest}.`);
  }
}

recordForm({ data: "desk/amendment", arrange, record, check });
