// What the build tells every form about the campaign (render/script_data/forms.py).

import { loadData } from "../site.js";
import { Names, foldLoosely, playerNames } from "./names.js";

/** A form's `data` is the name of a file, or a function that loads what it needs. */
export function loadFormData({ data } = {}) {
  return typeof data === "function" ? data() : data && loadData(data);
}

export function clockIn(timeZone) {
  const two = "2-digit";
  const shape = { year: "numeric", month: two, day: two, hour: two, minute: two, hourCycle: "h23" };
  const parts = new Intl.DateTimeFormat("en", { timeZone, ...shape }).formatToParts();
  const { year, month, day, hour, minute } = Object.fromEntries(parts.map((p) => [p.type, p.value]));
  return { date: `${year}-${month}-${day}`, time: `${hour}:${minute}` };
}

export async function loadCampaign() {
  const data = await loadData("forms");
  const roster = playerNames(data.players);
  const loosely = (things, namesOf) =>
    new Names(things.flatMap((thing) => namesOf(thing).map((name) => [name, thing])), foldLoosely);
  const sectors = loosely(data.sectors, ({ code, name }) => [code, name]);
  const reserved = loosely(data.reserved, (word) => [word]);
  return {
    ...data,
    today: () => data.pinned ?? clockIn(data.timezone).date,
    now: () => clockIn(data.timezone).time,
    player: (name) => roster.find(name),
    holderOf: (name) => roster.holderOf(name),
    isReserved: (name) => Boolean(reserved.find(name)),
    sector: (name) => sectors.find(name),
    side: (id) => data.sides.find((side) => side.id === id),
  };
}

/** The last of some dated things that had begun by a day, or else the first. */
export function inForce(periods, day) {
  return periods.findLast((period) => period.starts <= day) ?? periods[0];
}
