// The form that reports a scenario of a linked series.

import { inForce } from "../forms/campaign.js";
import { recordForm } from "../forms/form.js";
import { longDate } from "../text.js";
import { checkFollowsLastGame, lookups, startAtNextScenario } from "./lookups.js";

const nameOrTeam = (names) => (names.length === 1 ? names[0] : names);

function checkOrder({ date, scenario }, say) {
  const { [scenario - 1]: before, [scenario + 1]: after } = lookups.scenarios;
  if (before && !before.played) {
    say.warn("scenario", `Scenario ${scenario - 1} is not on the site yet. Its report must be added first.`);
  }
  if (after?.played && date > after.played) {
    const next = `scenario ${scenario + 1}, played on ${longDate(after.played)}`;
    say.warn("date", `That is after ${next}, which would then need the organiser's ruling.`);
  }
}

function checkPurchases({ date, scenario }, say) {
  const { unspent = {}, bought = {} } = lookups.scenarios[scenario] ?? {};
  for (const [side, nation] of Object.entries(lookups.nations)) {
    if (unspent[side]) {
      say.warn("scenario", `No ${nation} purchase is on the site. If there was one, it can be filed later.`);
    } else if (bought[side] > date) {
      say.warn("date", `That is before the ${nation} purchase for it, dated ${longDate(bought[side])}.`);
    }
  }
}

startAtNextScenario();
recordForm({
  about: ({ scenario = lookups.next }) => (lookups.scenarios[scenario]?.played === null ? `scenario ${scenario}` : ""),

  record(values) {
    const teams = lookups.teams.length ? lookups.teams : Object.entries(values.players ?? {});
    const players = Object.fromEntries(teams.map(([side, names]) => [side, nameOrTeam(names)]));
    return { ...values, series: lookups.series, players };
  },

  check(game, say) {
    checkFollowsLastGame(game, say);
    checkOrder(game, say);
    checkPurchases(game, say);
    if (inForce(lookups.rules, game.date).photosRequired && !game.photos) {
      say.warn(null, "A game earns coins only with a photo. Add a link under “Notes and photos”.");
    }
  },

  name: ({ series, scenario }) => [series, scenario],
});
