// Checks a claim and says what it earns, for its form and for the send page.

import { readAmount } from "../forms/amounts.js";
import { inForce } from "../forms/campaign.js";
import { fold } from "../forms/names.js";
import { counted, longDate } from "../text.js";
import { comesAfter } from "./day-order.js";

export const played = (game, player) => game.teams.flat().includes(player?.name);
export const gameOf = (id, data) => data.games.find((game) => fold(game.id) === fold(id));

/** The same player's claims for the same reason that count towards one limit with this one. */
export function claimsBeside({ player = "", reason, date }, { campaign, data }) {
  const resetsBy = (day) => data.resets.filter((reset) => reset <= day).length;
  const name = campaign.player(player)?.name;
  return (data.claimed[reason] ?? []).filter((other) => other.player === name && resetsBy(other.date) === resetsBy(date));
}

// Each of these returns the coins that a sound claim earns, or undefined if that is not known.

function share({ game: id, date }, player, say, { data }) {
  if (!id) return undefined;
  const game = gameOf(id, data);
  if (!game && data.hasEveryGame) say.fault("game", "No game on the site has this id. Claim once it is there.");
  else if (!game) say.warn("game", "This is not a recent game. It will be checked once it is sent.");
  else if (date < game.date) say.fault("date", `The game was played later, on ${longDate(game.date)}.`);
  else if (player && !played(game, player)) say.fault("game", `${player.name} did not play this game.`);
  else if (game.sharedBy.includes(player?.name)) say.fault("game", `${player.name} has claimed this one.`);
  return game && inForce(data.rules, date).coins.share;
}

function purchase({ amount: typed, receipt, date }, _, say, { data }) {
  const { step } = inForce(data.rules, date);
  const reference = (text) => fold(text).replace(/^[# ]+/, "");
  if (receipt && data.receipts.some((claimed) => reference(claimed) === reference(receipt))) {
    say.fault("receipt", "This receipt has been claimed already.");
  }
  if (typed === undefined) return undefined;
  const { amount, fault } = readAmount(String(typed));
  if (fault) return say.fault("amount", fault);
  if (amount < step) say.warn("amount", `A receipt under ${data.currency}${step} earns nothing, and receipts do not combine.`);
  return Math.floor(amount / step);
}

function limited(claim, _, say, context) {
  const { reason, date, player } = claim;
  const limitOn = (day) => inForce(context.data.rules, day).limits[reason] ?? Infinity;
  const others = claimsBeside(claim, context);
  const isLater = (other) => comesAfter(other, { date, id: context.id });
  const pushedOut = others.find((other, before) => isLater(other) && before + 1 === limitOn(other.date));
  if (pushedOut) {
    const limit = counted(limitOn(pushedOut.date), "claim");
    say.warn("reason", `The limit is ${limit}, so the one of ${longDate(pushedOut.date)} then earns 0.`);
  }
  if (others.filter((other) => !isLater(other)).length < limitOn(date)) return inForce(context.data.rules, date).coins[reason];
  say.warn("reason", `${player ?? "Everyone"} has reached the limit of ${counted(limitOn(date), "claim")}, so this earns 0.`);
  return 0;
}

function doubtAboutRecruit({ recruit: name, date }, recruit, player, campaign) {
  if (!recruit) return campaign.isReserved(name) && `${name} is a side or a result, not a person.`;
  const joined = `${recruit.name} joined on ${longDate(recruit.joined)}`;
  if (recruit.joined <= inForce(campaign.seasons, date).starts) return `${joined}, and so was here from the start.`;
  return recruit.joined < player?.joined && `${joined}, before ${player.name} did.`;
}

function recruit(claim, player, say, { campaign, data }) {
  const { recruit: name, date } = claim;
  if (!name) return undefined;
  const person = (typed) => campaign.player(typed) ?? fold(typed);
  const member = campaign.player(name);
  const doubt = doubtAboutRecruit(claim, member, player, campaign);
  if (!fold(name)) say.fault("recruit", "Type a name that can be seen.");
  else if (person(name) === person(claim.player ?? "")) say.fault("recruit", "Name the new player, not yourself.");
  else if (data.recruits.some((claimed) => person(claimed) === person(name))) {
    say.fault("recruit", `${name} has been claimed as a recruit already.`);
  } else if (doubt) say.warn("recruit", `${doubt} Name the new player.`);
  const paidOn = member?.joined > date ? member.joined : date;
  const [brought, joining] = [inForce(data.rules, date).coins.recruit, inForce(data.rules, paidOn).coins.joining];
  if (!member) say.preview(`When ${name} joins, it earns ${counted(joining, "more coin")}.`);
  return member ? brought + joining : brought;
}

const EARNINGS = { share, purchase, paint: limited, "new-model": limited, recruit };

export function checkClaim(claim, say, context) {
  if (claim.date && !inForce(context.data.rules, claim.date).hasCoins) return say.fault("date", "The rules of that day have no coins.");
  const player = context.campaign.player(claim.player ?? "");
  const coins = EARNINGS[claim.reason]?.(claim, player, say, context);
  if (coins !== undefined) say.preview(`This claim earns ${counted(coins, "coin")}.`, { coins });
}
