// A record in plain words. Every key is shown, so that nothing is committed unread.

import { element } from "../elements.js";
import { counted, listed, longDate, sentence } from "../text.js";
import { entriesOf, isTable } from "./yaml.js";

const LABELS = {
  from: "Attack from",
  to: "Attack on",
  rolls: "Initiative dice",
  declared: "Attack chosen on",
  aliases: "Nicknames",
  discord_id: "Discord id",
  github: "GitHub name",
  rename: "New name",
  forfeit: "Forfeited by",
  buy: "Buys",
  airhead: "Supply source",
  written: "Written at",
};
const SIDE_KEYS = new Set(["side", "winner", "forfeit", "initiative", "attacker", "holder", "scenario_attacker", "last_initiative"]);
const DATE_KEYS = new Set(["date", "declared", "last_day", "until"]);
const CLAIMS = {
  share: "sharing a game",
  purchase: "a purchase",
  paint: "a painting session",
  "new-model": "a new model",
  recruit: "a recruit",
};

function plain(value) {
  if (Array.isArray(value)) return value.map(plain).join(", ") || "nothing";
  if (isTable(value)) return entriesOf(value).map(([name, item]) => `${name}: ${plain(item)}`).join("\n");
  return typeof value === "boolean" ? (value ? "yes" : "no") : String(value);
}

const withId = (list, id) => list?.find((each) => each.id === id);

function inWords(key, value, campaign, series) {
  const side = (id) => (withId(series?.nations, id) ?? campaign.side(id))?.name ?? id;
  if (isTable(value) && key === "sectors") {
    const words = (change) => inWords("change", change, campaign).replaceAll("\n", ", ");
    return entriesOf(value).map(([code, change]) => `${sectorName(code, campaign)} (${words(change)})`).join("\n");
  }
  if (isTable(value) && key === "scores") {
    const figures = (table) => entriesOf(table).map(([owner, figure]) => `${side(owner)} ${plain(figure)}`).join(", ");
    return entriesOf(value).map(([id, table]) => `${withId(campaign.scores, id)?.name ?? id}: ${isTable(table) ? figures(table) : plain(table)}`).join("\n");
  }
  if (isTable(value) && key !== "tickets") {
    const label = (name) => (key === "rules" ? campaign.settingLabels[name] : null);
    const named = (name) => label(name) ?? sentence(side(name).replaceAll("_", " "));
    return plain(new Map(entriesOf(value).map(([name, item]) => [named(name), name === "holder" ? side(item) : item])));
  }
  if (key === "pairs" || key === "byes") return [value].flat().map((table) => [table].flat().map((id) => plain(side(id))).join(" v ")).join("\n");
  if (SIDE_KEYS.has(key)) return plain(side(value));
  if (key === "series" && series) return series.title;
  if (key === "mission") return withId(campaign.missions, value)?.title ?? plain(value);
  if (key === "resource") return withId(campaign.resources, value)?.name ?? plain(value);
  if (key === "buy") return plain([value].flat().map((id) => withId(series?.resources ?? campaign.purchases, id)?.name ?? id));
  if (["from", "to", "sector", "home"].includes(key)) return sectorName(value, campaign);
  if (key === "written" && Date.parse(value)) {
    return new Date(value).toLocaleString("en-GB", { dateStyle: "long", timeStyle: "short", timeZone: campaign.timezone });
  }
  return DATE_KEYS.has(key) ? longDate(plain(value)) : plain(value);
}

export function sectorName(code, campaign) {
  return campaign.sectors.find((sector) => sector.code === code)?.name ?? plain(code);
}

export function purchaseName(id, campaign) {
  return withId(campaign.purchases, id)?.name ?? plain(id);
}

function gameHeadline({ players, winner, forfeit, to }, campaign) {
  const teams = new Map(isTable(players) ? entriesOf(players) : [players].flat().map((name) => [name, name]));
  if (teams.size < 2) return "A game";
  const owners = [...teams.keys()].sort((a, b) => (b === winner) - (a === winner));
  const [first, ...others] = owners.map((owner) => [teams.get(owner)].flat());
  const one = first.length === 1;
  let verb = "against";
  if (winner === "draw") verb = one ? "draws with" : "draw with";
  else if (forfeit) verb = `${one ? "wins" : "win"} by forfeit against`;
  else if (teams.has(winner)) verb = one ? "defeats" : "defeat";
  const rest = listed(others.map((team) => team.join(" & ")));
  return `${first.join(" & ")} ${verb} ${rest}${to ? ` at ${sectorName(to, campaign)}` : ""}`;
}

function rulingHeadline({ void: voided, uphold, player, side, coins, resource, amount, sector, sectors }, campaign) {
  if (voided) return `Void ${voided}`;
  if (uphold) return `Uphold ${uphold}`;
  if (sector) return `Change ${sectorName(sector, campaign)}`;
  if (isTable(sectors)) return `Change ${counted(entriesOf(sectors).length, "sector")}`;
  if (resource) {
    const owner = player ?? inWords("side", side, campaign);
    return `${inWords("resource", resource, campaign)} ${amount < 0 ? "taken from" : "given to"} ${owner}`;
  }
  return `${player} ${coins < 0 ? "loses" : "gains"} ${counted(Math.abs(coins), "coin")}`;
}

const HEADLINES = {
  game: gameHeadline,
  ruling: rulingHeadline,
  join: ({ player }) => `${player} joins the campaign`,
  roster: ({ player, home }, campaign) => (home ? `${player} settles at ${sectorName(home, campaign)}` : `A roster change for ${player}`),
  spend: ({ player, side, buy, sector }, campaign) =>
    `${player ?? inWords("side", side, campaign)} buys ${purchaseName(buy, campaign)}${sector ? ` at ${sectorName(sector, campaign)}` : ""}`,
  coins: ({ player, reason }) => `${player} claims coins for ${CLAIMS[reason] ?? reason}`,
  resources: ({ scenario }) => `Resources for scenario ${scenario}`,
  amendment: ({ until }) => (until ? "An event" : "A change to the rules"),
  season: () => "A new season",
  pairings: ({ round }) => `Pairings for round ${round}`,
  raffle: () => "A raffle",
  banner: ({ text }) => (text ? "A new banner" : "Take the banner down"),
};

export function headline(record, campaign) {
  return HEADLINES[record.kind ?? "game"](record, campaign);
}

/** The terms and descriptions of a `<dl>`. */
export function facts(record, campaign) {
  const labels = { ...LABELS, paradrop: campaign.words?.paradrop, home: campaign.words?.landing };
  return Object.entries(record)
    .filter(([key]) => key !== "kind")
    .flatMap(([key, value]) => [
      element("dt", {}, sentence(labels[key] ?? key.replaceAll("_", " "))),
      element("dd", {}, inWords(key, value, campaign, withId(campaign.series, record.series))),
    ]);
}
