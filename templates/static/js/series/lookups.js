// What the build tells a series' forms (render/pages/series.py).

import { longDate } from "../forms/text.js";

export const lookups = JSON.parse(document.querySelector("#lookups").textContent);

export function checkFollowsLastGame(date, say) {
  if (date < lookups.lastPlayed) {
    say.fault("date", `That is before the last scenario, played on ${longDate(lookups.lastPlayed)}.`);
  }
}
