// What holds for every kind of record: its date, its place in a series, its photo links and its length.

import { counted, longDate } from "../text.js";
import { inForce } from "./campaign.js";
import { recordText } from "./yaml.js";

function checkDate({ kind = "game", date, series }, campaign, say) {
  const season = inForce(campaign.seasons, date);
  const { mayWait, inSeason, usesMap } = campaign.kinds[kind];
  if (date > campaign.today() && !mayWait) {
    say.fault("date", `That is after today, ${longDate(campaign.today())}.`);
  } else if (inSeason && (date < season.starts || date > season.lastDay)) {
    const span = `${longDate(season.starts)} to ${longDate(season.lastDay)}`;
    say.fault("date", `That is outside the season, which runs from ${span}.`);
  } else if (usesMap && !series && season.otherMap) {
    say.fault("date", `${season.title} is on another map than this form. Ask the organiser.`);
  }
}

function checkPhotos(photos, campaign, say) {
  for (const photo of photos) {
    const host = photo.match(new RegExp(`^${campaign.photoLink}$`, "i"))?.[1].toLowerCase();
    if (!host) say.fault("photos", "Give a whole link, starting with https://, with no spaces.");
    else if (photo.length > campaign.longestLink) say.fault("photos", "This link is too long. Find a shorter one.");
    else if (campaign.expiringHosts.includes(host)) {
      say.warn("photos", "Discord's picture links soon expire. A link to a photo site lasts.");
    }
  }
}

function checkProse(key, text, { mostLines, mostLinks }, say) {
  for (const [mark, what, most] of [["\n", "line", mostLines], ["](", "link", mostLinks]]) {
    if (text.split(mark).length - 1 > most) say.fault(key, `Keep this to ${counted(most, what)}.`);
  }
}

/** A scenario has one game, and one purchase for each side. */
function checkScenario({ kind, series, scenario, side }, campaign, say) {
  const { game, purchases } = campaign.series.find(({ id }) => id === series)?.filed[scenario] ?? {};
  const other = kind === "resources" ? purchases?.[side] : game;
  if (other) say.fault("scenario", `The site has this for scenario ${scenario} already, as ${other}.`);
}

export function checkRecord(record, campaign, say) {
  if (record.series) checkScenario(record, campaign, say);
  if (record.date) checkDate(record, campaign, say);
  checkPhotos([record.photos ?? []].flat(), campaign, say);
  for (const key of ["notes", "reason"]) checkProse(key, String(record[key] ?? ""), campaign, say);
  if (new Blob([recordText(record)]).size > campaign.recordBytes) {
    say.fault("notes", `The file would be over ${campaign.recordBytes / 1024} kB. Shorten it.`);
  }
}
