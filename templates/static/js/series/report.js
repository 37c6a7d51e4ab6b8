// The form that reports a scenario of a linked series.

import { recordForm } from "../forms/form.js";
import { checkFollowsLastGame, lookups } from "./lookups.js";

const nameOrTeam = (names) => (names.length === 1 ? names[0] : names);

recordForm({
  arrange(values, { form }) {
    form.elements.scenario.value ||= lookups.next;
  },

  record(values) {
    const teams = lookups.teams.length ? lookups.teams : Object.entries(values.players ?? {});
    const players = Object.fromEntries(teams.map(([side, names]) => [side, nameOrTeam(names)]));
    return { ...values, series: lookups.series, players };
  },

  check({ date, scenario }, say) {
    checkFollowsLastGame(date, say);
    if (scenario > lookups.next) {
      say.warn("scenario", `Scenario ${scenario - 1} is not on the site yet. Its report must be added first.`);
    }
  },

  name: ({ series, scenario }) => [series, scenario],
});
