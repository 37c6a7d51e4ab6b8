// A mission's result, from the build's tables (render/script_data/missions.py).

import { loadData } from "../site.js";
import { inForce } from "./campaign.js";
import { entriesOf, isTable } from "./yaml.js";

/** `{ winner, result }` by the rules of the game's day, or undefined if the tables lack this tally. */
export function scoreOf({ mission, tally, date }, missions) {
  if (!Object.hasOwn(missions, mission) || !isTable(tally)) return undefined;
  const { tallies, periods } = missions[mission];
  const counts = new Map(entriesOf(tally));
  const score = inForce(periods, date).scores[tallies.map((name) => counts.get(name) ?? 0).join()];
  return score && { winner: score[0], result: score[1] };
}

/** What the last screen adds to a record. A mission's file has no winner, since the counts decide. */
export async function workedOut(record) {
  if (!record.mission) return {};
  const { missions = {} } = await loadData("report").catch(() => ({}));
  return scoreOf(record, missions) ?? { result: "Worked out from the counts once it is on the site" };
}
