// The part of a game's report that is a scored mission's tally.

import { readValues, show } from "../forms/controls.js";

const sum = (tally) => Object.values(tally).reduce((total, count) => total + count, 0);

/** Every count of the chosen mission. One left blank is 0. */
export function wholeTally({ mission, tally = {} }, { data }) {
  return Object.fromEntries(data.missions[mission].tallies.map((name) => [name, tally[name] ?? 0]));
}

function scoreText(values, context) {
  const { tallies, total, pieces, scores, scoredFrom } = context.data.missions[values.mission];
  const tally = wholeTally(values, context);
  const score = values.date >= scoredFrom && scores[tallies.map((name) => tally[name]).join()];
  return score || (total ? `${sum(tally)} of ${total} ${pieces} counted` : "The counts decide who won");
}

export function arrangeMissions({ mission }, context) {
  for (const section of context.form.querySelectorAll("[data-mission]")) {
    show(section, section.dataset.mission === mission);
  }
  if (!mission) return;
  const score = context.form.querySelector("[data-mission]:enabled .score");
  score.textContent = scoreText(readValues(context.form), context);
}

export function checkMission({ mission, tally }, say, { data }) {
  const { total, pieces } = data.missions[mission];
  if (total && sum(tally) !== total) {
    say.fault("tally", `The ${pieces} add up to ${sum(tally)}, not ${total}. Count them again.`);
  }
}
