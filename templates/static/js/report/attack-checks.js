// Checks the part of a game that is about the map, and says what it will do.

import { inForce } from "../forms/campaign.js";
import { sectorName } from "../forms/describe.js";
import { counted, listed, longDate } from "../text.js";
import { roundOf } from "./attack-limit.js";
import { ownerWords, party } from "./contest.js";
import { tied } from "./day-order.js";
import { attackOf, attacksFor, bearsOn, forecast } from "./forecast.js";

export function rolledSide({ rolls = {}, date }, { campaign, data }) {
  const dice = campaign.sides.map(({ id }) => rolls[id]);
  return inForce(data.rules, date).initiative[dice.join("")];
}

function checkKeys(game, say, context) {
  const { campaign } = context;
  const { date, declared, attacker, rolls = {}, vehicles = {} } = game;
  const [rolled, dice] = [rolledSide(game, context), Object.keys(rolls).length];
  if (dice && dice < campaign.sides.length) say.fault("rolls", "Give both dice, or neither.");
  if (rolled && rolled !== attacker) {
    say.fault("initiative", `These dice give the initiative to the ${campaign.side(rolled).adjective} side.`);
  }
  if (declared > date) say.fault("declared", "An attack is chosen before it is played. Correct a date.");
  if (game.paradrop && vehicles[attacker]) {
    say.fault(`vehicles.${attacker}`, `No vehicles come by ${campaign.words.paradrop}.`);
  }
}

/** What stands in the way on the map of that day, where it is more than a wrong sector. */
function obstacleText(game, { campaign, data }) {
  const { holdings, latest, rules } = attacksFor(game, data);
  const bought = data.turns.find(({ kind, date, takes }) => kind === "spend" && date === game.date && takes.includes(game.from));
  if (bought) return `${sectorName(game.from, campaign)} was bought that day, and a day's purchases follow its games.`;
  const [target, holder] = [sectorName(game.to, campaign), latest && holdings.holder(game.to, latest)];
  if (!latest || holder === game.attacker) return "";
  if (!holder) return rules.targets === "enemy" ? `${target} is neutral, and on that day only an opponent's land may be attacked.` : "";
  const whose = `${target} is ${ownerWords(holder, campaign).adjective}`;
  if (rules.targets === "neutral") return `${whose}, and on that day only neutral land may be attacked.`;
  return game.owners.includes(holder) ? "" : `${whose}, so ${party(holder, campaign)} must be in the game.`;
}

function sayStranded(game, say, context) {
  const { data, values } = context;
  if (values._unmerged) {
    return say.hold("_unmerged", "This follows a game that is not on the site yet. That game must be added first.");
  }
  const lastOpen = attacksFor(game, data).lastOpen(attackOf(game, data));
  const cause = lastOpen
    ? `The map last allowed this on ${longDate(lastOpen)}. If it was chosen by then, the report must give that day.`
    : obstacleText(game, context) || "The map has not allowed this attack by this date. Check who attacked, and the sectors.";
  say.fault("to", cause);
}

function sayOverTheLimit(names, { date }, say, { campaign, data }) {
  const limit = inForce(data.rules, date).attackLimit;
  const cause = limit
    ? `${listed(names)} ${names.length > 1 ? "have" : "has"} no attack left in round ${roundOf(date, data)}, where the limit is ${limit}`
    : `No attacks are allowed on ${longDate(date)}`;
  say.warn(campaign.attackerKey, `${cause}, so this counts as a friendly unless the organiser upholds it.`);
}

function outcomeText({ outcome, taken, isNeutral }, { to, winner }, campaign) {
  const target = sectorName(to, campaign);
  const falls = taken && `${sectorName(taken, campaign)} falls to ${party(winner, campaign)}.`;
  return {
    captured: falls,
    repelled: isNeutral ? `${target} stays neutral.` : `${target} holds. ${falls ?? ""}`.trim(),
    "beachhead-held": `${target} holds, since no ${campaign.words.landing} can be captured.`,
    drawn: "No sector changes hands.",
    overtaken: "The front had moved first, so the map stays as it is.",
    friendly: "As a friendly, it leaves the map and the standings as they are.",
  }[outcome];
}

function sayWhereItFalls({ later, upsets, frees, taken }, game, say, { campaign, data }) {
  if (frees) say.warn("date", `This opens the way for ${frees.label}. This page cannot tell what that changes.`);
  if (upsets) {
    const { turn, outcome } = upsets;
    if (turn.kind) {
      return say.hold("date", `This takes ${sectorName(taken, campaign)} first, and so undoes ${turn.label}. The organiser must rule on that.`);
    }
    const cause = `This takes ${sectorName(taken, campaign)} before a game that is on the site (${turn.label})`;
    if (outcome === "stranded") {
      say.hold("date", `${cause}, and strands it. Check the date. If it is right, the organiser must rule on that game.`);
    } else {
      say.warn("date", `${cause}, which then no longer changes the map. Check the date and the time.`);
    }
    say.preview(`The game on the site is then ${outcome}, and later ones may change.`, { upsets: turn.id, upsetOutcome: outcome });
    return;
  }
  const [next, ...others] = later.filter((turn) => bearsOn(turn, game));
  if (next) {
    const more = others.length ? ` and ${counted(others.length, "other")}` : "";
    const order = next.kind ? " A day's purchases follow its games." : next.time ? "" : " What has no time comes last in its day.";
    const why = next.date === game.date ? order : "";
    say.warn("date", `This counts before ${next.label}${more}, so it is judged on the map before that.${why}`);
    return;
  }
  const rival = data.turns.findLast((turn) => tied(turn, game) && turn.to === game.to);
  if (rival) say.warn("time", `This counts after ${rival.label}. The organiser may be asked for both games' times.`);
}

/** The `game` has its `id`, and its `winner` if that is known. Returns its forecast, if it can have one. */
export function checkAttack(game, say, context) {
  const { campaign, data } = context;
  const attacks = attacksFor(game, data);
  checkKeys(game, say, context);
  if (!attackOf(game, data)) {
    const lacksOrigin = !game.from && attacks.on(game.to).length;
    return lacksOrigin ? say.fault("from", "Say where the attack came from.") : say.fault("to", "No map of this season allows this attack.");
  }
  const found = forecast(game, data);
  const isLimited = attacks.rules.attackLimit !== null;
  if (isLimited && game.date < data.attacksMadeSince) {
    return say.warn("date", "This page does not have the attacks of that round. The limit will be checked once this is sent.");
  }
  const mayBeOlder = game.date <= data.attacks.completeAfter || found.outcome === "stranded";
  if (attacks.beyondTheTable && (mayBeOlder || game.date < data.attacks.seasonStarts)) {
    return say.warn("to", "This page does not have the map of that day. The attack will be checked once it is sent.");
  }
  if (found.outcome === "stranded") return sayStranded(game, say, context);
  if (found.outcome) say.preview(outcomeText(found, game, campaign), { outcome: found.outcome });
  if (found.taken && data.wonOn) say.warn("date", "The season has been decided since. Its result is judged afresh with this game.");
  if (found.crowdsOut) {
    const { id, label } = found.crowdsOut;
    say.warn("date", `This uses up the attack of a later game (${label}), which becomes a friendly. Check the date and the time.`);
    say.preview("The game on the site is then a friendly, and later ones may change.", { crowdsOut: id });
  }
  if (found.outOfAttacks) sayOverTheLimit(found.outOfAttacks, game, say, context);
  else if (found.later) sayWhereItFalls(found, game, say, context);
  else say.warn("to", "Something else moved the front first, so this counts for everything but the map.");
  return found;
}
