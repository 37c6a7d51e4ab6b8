// desk/banner/

import { longDate } from "../text.js";
import { deskForm } from "./effect.js";

/** The days after this one on which a banner is replaced, or a new season takes it down. */
function endings(date, { campaign, data }) {
  const openings = campaign.seasons.slice(1).map(({ starts }) => starts);
  return [...data.days, ...openings].filter((day) => day > date).sort();
}

function* effect({ text, date }, context) {
  const [ends] = endings(date, context);
  const until = ends ? ` until ${longDate(ends)}` : "";
  yield `From ${longDate(date)}${until}, the front page ${text ? `reads “${text}”` : "has no banner"}`;
}

function check({ date }, say, context) {
  const ended = endings(date, context).findLast((day) => day <= context.campaign.today());
  if (ended) say.fault("date", `A banner or season of ${longDate(ended)} would hide it. Choose that day or a later one.`);
}

export default deskForm({ data: "desk/banner", effect, check });
