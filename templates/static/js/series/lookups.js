// What the build tells a series' forms (render/pages/series.py).

import { longDate } from "../text.js";

export const lookups = JSON.parse(document.querySelector("#lookups").textContent);

/** A new form is for the next scenario. A link to one that is not on offer leaves the menu blank. */
export function startAtNextScenario() {
  document.querySelector(`[name=scenario] [value="${lookups.next}"]`)?.setAttribute("selected", "");
}

export function checkFollowsLastGame({ date, scenario }, say) {
  const played = lookups.scenarios[scenario - 1]?.played;
  if (played && date < played) say.fault("date", `That is before the last scenario, played on ${longDate(played)}.`);
}
