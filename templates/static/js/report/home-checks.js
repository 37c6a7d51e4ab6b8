// Which sectors a player can make a home of, and what that would upset. A home is taken before its day's games.

import { sectorName } from "../forms/describe.js";
import { longDate } from "../text.js";
import { Holdings } from "./attacks.js";
import { ownerId, ownerWords } from "./contest.js";

/** The boards from the start of a day until now. */
const since = (date, holdings) => holdings.where(({ ends }) => ends === null || ends >= date);

export function freeSectors(date, { attacks }) {
  const holdings = Holdings.of(attacks);
  return attacks.sectors.map(({ code }) => code).filter((code) => !(holdings.held(code) & since(date, holdings)));
}

export function homeOf(player, { campaign, data }) {
  const [holdings, owner] = [Holdings.of(data.attacks), ownerId(player, campaign)];
  return data.attacks.sectors.find(({ code }) => holdings.home(code) & holdings.held(code, [owner]))?.code;
}

export function checkHome({ player, home, date }, say, context) {
  const { campaign, data } = context;
  const present = player && homeOf(player, context);
  if (present) return say.fault("player", `${player} has a home already: ${sectorName(present, campaign)}.`);
  if (!home || !date) return;
  const [holdings, name] = [Holdings.of(data.attacks), sectorName(home, campaign)];
  if (!freeSectors(date, data).includes(home)) {
    const holder = holdings.holder(home, holdings.held(home));
    return say.fault("home", `${name} is not free: it has been ${ownerWords(holder, campaign).adjective} since ${longDate(date)} began.`);
  }
  const owner = ownerId(player, campaign);
  const upset = data.turns.find((turn) => turn.date >= date && (Object.hasOwn(turn.needs, home) || (owner && turn.landless === owner)));
  if (upset) return say.fault("date", `A home is taken as its day begins, so this would undo ${upset.label}. Choose it on a later day.`);
  if (date <= data.attacks.completeAfter) say.warn("date", "This page does not have the map of that day. The home will be checked once it is sent.");
  else say.preview(`${name} becomes ${player}’s ${campaign.words.landing}, unless someone else's choice of it counts first.`, { home });
}
