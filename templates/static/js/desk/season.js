// desk/season/

import { recordForm } from "../forms/form.js";
import { longDate } from "../forms/text.js";

function check({ date, last_day: lastDay }, say, { campaign, data }) {
  const latest = campaign.seasons.at(-1);
  if (lastDay < date) say.fault("last_day", "That is before the first day.");
  if (date <= latest.starts) {
    say.fault("date", `${latest.title} starts on ${longDate(latest.starts)}. Choose a later day.`);
  } else if (date <= data.lastPlayed) {
    say.fault("date", `There is a game or claim on ${longDate(data.lastPlayed)}. Choose a later day.`);
  } else if (date <= latest.lastDay && !data.isWon) {
    say.warn("date", `This cuts ${latest.title} short: its last day is ${longDate(latest.lastDay)}.`);
  }
}

recordForm({ data: "desk/season", check });
