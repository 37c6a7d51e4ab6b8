// desk/season/

import { counted, listed, longDate } from "../text.js";
import { deskForm, shifted } from "./effect.js";

function checkFirstDay({ date, map }, say, { campaign, data }) {
  const latest = campaign.seasons.at(-1);
  if (date <= latest.starts) {
    say.fault("date", `${latest.title} starts on ${longDate(latest.starts)}. Choose a later day.`);
  } else if (date < data.firstFreeDay) {
    const last = `“${data.lastRecord.words}”, of ${longDate(data.lastRecord.date)}`;
    const remedy = `Start it on ${longDate(data.firstFreeDay)} or later.`;
    say.fault("date", `A season opens as its day begins, so it would take over ${last}. ${remedy}`);
  } else if (map && map !== data.map && date <= data.lastSideNamed) {
    const day = longDate(data.lastSideNamed);
    say.fault("date", `A player chose a side on ${day}, which another map may not have. Choose a later day.`);
  } else if (date <= latest.lastDay && !data.isWon) {
    say.warn("date", `This cuts ${latest.title} short: it was to run until ${longDate(latest.lastDay)}.`);
  }
}

function lostTickets({ unraffled }) {
  const tickets = counted(unraffled.reduce((sum, count) => sum + count, 0), "ticket");
  return `${tickets} that no raffle has entered, held by ${counted(unraffled.length, "player")}`;
}

function check(season, say, context) {
  if (season.last_day < season.date) say.fault("last_day", "That is before the first day.");
  if (season.date) checkFirstDay(season, say, context);
  if (season.keep_coins === false && context.data.unraffled.length) {
    say.warn("keep_coins", `This wipes ${lostTickets(context.data)}. Hold the raffle before the first day.`);
  }
}

function* effect({ title, date, last_day: lastDay, map, keep_coins: keepCoins }, { campaign, data }) {
  const latest = campaign.seasons.at(-1);
  if (date <= latest.starts) return;
  const name = title ?? `Season ${campaign.seasons.length + 1}`;
  yield `${name} opens on ${longDate(date)}${lastDay ? `, and its last day is ${longDate(lastDay)}` : ""}`;
  if (date <= latest.lastDay) yield `${latest.title} ends early, on ${longDate(shifted(date, -1))}`;
  else if (date > shifted(latest.lastDay, 1)) {
    yield `No game${data.hasCoins ? " or claim" : ""} counts from ${longDate(shifted(latest.lastDay, 1))} until it opens`;
  }
  if (map ?? data.map) yield `${map ? `The map “${map}”` : "The same map"} starts from its opening position`;
  if (data.hasBanner) yield "The present banner comes down";
  if (data.hasHomes) yield map && map !== data.map ? "Each player needs a new home" : "Each player has their home back";
  if (data.resources.length) {
    yield `The standings start afresh, and so do the balances: ${listed(data.resources.map(({ word }) => word))}`;
  }
  if (!data.hasCoins) return;
  if (keepCoins) yield "Everyone keeps their coins";
  else yield "Everyone starts from 0 coins, and can make limited claims afresh";
  if (!keepCoins && data.unraffled.length) yield `That wipes ${lostTickets(data)}`;
}

export default deskForm({ data: "desk/season", check, effect });
