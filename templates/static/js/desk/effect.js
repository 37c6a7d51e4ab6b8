// A desk form: a record form that says what its record will do, as it is filled in and on its slip.

import { element } from "../elements.js";
import { inForce } from "../forms/campaign.js";
import { recordForm } from "../forms/form.js";
import { longDate } from "../text.js";

export const shifted = (day, days) => new Date(Date.parse(day) + days * 86_400_000).toISOString().slice(0, 10);

/** The season of a record's date, unless that is the one whose state the site shows. */
export function otherSeason({ date }, { campaign, data }) {
  const season = inForce(campaign.seasons, date);
  return season.starts === data.season ? null : season;
}

/** For a record that is made from the state on show, and dated today. */
export function checkSeasonOnShow(record, say, context) {
  const opened = otherSeason(record, context);
  if (opened) say.fault(null, `${opened.title} has opened since this site was built. Publish it again first.`);
}

/** For a record that changes who has how many tickets. */
export function* raffleCaveat({ date }, { lastRaffle }) {
  if (date <= lastRaffle) yield `The raffle of ${longDate(lastRaffle)} keeps its tickets as they were published`;
}

/**
 * The hooks of `recordForm`, and `effect(record, context)`, which yields sentences without their stops.
 * Returns what the send page needs to say the same.
 */
export function deskForm({ effect, check, ...hooks }) {
  const sheet = document.querySelector("#effect");

  function checkAndTell(record, say, context) {
    check?.(record, say, context);
    const lines = record.date ? Array.from(effect(record, context), (line) => `${line}.`) : [];
    for (const line of lines) say.preview(line);
    if (!sheet) return;
    sheet.querySelector("ul").replaceChildren(...lines.map((line) => element("li", {}, line)));
    sheet.hidden = !lines.length;
  }
  recordForm({ ...hooks, check: checkAndTell });
  return { data: hooks.data, check: checkAndTell };
}
