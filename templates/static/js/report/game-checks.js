// Checks a game, for its form and for the send page.

import { inForce } from "../forms/campaign.js";
import { scoreOf } from "../forms/mission-score.js";
import { DRAW } from "../rules/board.js";
import { loadRules } from "../rules/rules.js";
import { loadData } from "../site.js";
import { counted } from "../text.js";
import { checkAttack } from "./attack-checks.js";
import { contestOf, ownerId, ownersIn } from "./contest.js";
import { tied } from "./day-order.js";
import { previewEarnings } from "./earnings.js";
import { checkMission } from "./mission-section.js";

export async function loadGameData() {
  const data = await loadData("report");
  return { ...data, formulas: data.gamesPay ? await loadRules() : null };
}

/** Reports already on the site of the same players, over the same ground, on the same day. */
export function alikeGames(game, { campaign, data }) {
  const seats = (teams) => teams.flatMap(([owner, team]) => team.map((name) => `${owner} ${name}`)).sort();
  const likeness = ({ teams, from, to }) => JSON.stringify([seats(teams), from, to]);
  const own = likeness({ ...game, teams: Object.entries(contestOf(game, campaign).teams) });
  return data.games.filter((other) => other.date === game.date && likeness(other) === own);
}

function checkOwners(game, say, { campaign }) {
  if (Object.keys(game.teams).length < 2) say.fault("players", `A game needs two ${campaign.playersOwn ? "players" : "sides"} or more.`);
  for (const [key, owner] of [["winner", game.winner], [campaign.attackerKey, game.attacker]]) {
    if (owner && ![DRAW, ...game.owners].includes(owner)) say.fault(key, `The ${key} must be one of those who played.`);
  }
}

/** A blank among a score's figures is more likely forgotten than 0. */
function checkScores(record, game, say, { campaign }) {
  for (const { id, name, isMargin } of campaign.scores) {
    const given = game.scores[id];
    const blank = given && ownersIn(record, campaign).find((owner) => !Object.hasOwn(given, ownerId(owner, campaign)));
    if (blank) say.fault(`scores.${id}.${blank}`, "Fill this in, even if it is 0.");
    else if (isMargin && given && Object.values(given).some((figure) => figure > given[game.winner])) {
      say.warn("winner", `${name}: the winner has less than an opponent. Check that the figures are the right way round.`);
    }
    if (!given && !record.friendly && !record.forfeit) say.preview(`${name}: none given, so it is 0 for everyone.`);
  }
}

function checkForfeit(game, say, { values }) {
  if (!values._forfeit && !game.forfeit) return;
  if (game.owners.length > 2) say.fault("_forfeit", "A forfeit is between two. Report the game of those who played.");
  else if (game.winner === DRAW) say.fault("_forfeit", "A forfeit has a winner. Choose who turned up.");
}

function checkRepeat(game, say, context) {
  for (const other of alikeGames(game, context)) {
    const atOnce = !game.time || !other.time || tied(game, other);
    if (!game.rematch && (!other.rematch || tied(game, other))) {
      say.fault("rematch", `This game seems to be on the site already, as ${other.id}. A second game must say that it is a rematch.`);
    } else if (game.rematch && other.rematch && atOnce) {
      const remedy = other.time ? "Give this game's own time." : "The organiser must give it a time first.";
      say.fault("time", `${other.id} is a rematch too, and nothing tells the two apart. ${remedy}`);
    }
  }
}

function previewCoins({ date, photos }, say, { data }) {
  const { hasCoins, photosRequired, gameCoins } = inForce(data.rules, date);
  if (!hasCoins) return;
  const coins = photosRequired && !photos ? 0 : gameCoins;
  if (coins !== gameCoins) say.warn(null, "A game earns coins only with a link to a photo.");
  say.preview(`Each player earns ${counted(coins, "coin")}.`, { coins });
}

/** Returns the game's forecast, if it can have one. */
function checkOutcome(game, say, context) {
  const { data } = context;
  const { reach } = inForce(data.rules, game.date);
  const friendly = (text) => {
    if (data.attacks || reach === "none") say.preview(text, { outcome: "friendly" });
    return { outcome: "friendly" };
  };
  const unchanged = data.attacks ? "the map and the standings stay as they are" : "the standings stay as they are";
  if (game.friendly || (game.mission && !game.to && reach !== "none")) return friendly(`It is a friendly, so ${unchanged}.`);
  if (data.wonOn <= game.date) return friendly(`The season is won, so ${unchanged}.`);
  if (reach !== "none") return game.to ? checkAttack(game, say, context) : say.fault("to", "On that day a game is fought over a sector, or is a friendly.");
  if (game.to) return say.fault("to", "On that day games name no sectors.");
  say.preview("It counts for the standings.", { outcome: "played" });
  return { outcome: "played" };
}

export function checkGame(record, say, context) {
  const { campaign, data, id } = context;
  const winner = record.winner ?? scoreOf(record, data.missions)?.winner;
  const game = contestOf({ ...record, id, winner }, campaign);
  checkOwners(game, say, context);
  checkForfeit(game, say, context);
  const found = game.date && checkOutcome(game, say, context);
  if (game.date && found?.outcome !== "friendly") previewEarnings(game, found, say, context);
  checkScores(record, game, say, context);
  if (game.mission) checkMission(game, say, context);
  checkRepeat(game, say, context);
  if (!game.forfeit) previewCoins(game, say, context);
}
