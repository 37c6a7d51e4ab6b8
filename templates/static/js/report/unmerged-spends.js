// The spends that this phone has sent and the site does not have yet, so that nothing is spent twice.

import { OWN_KEY } from "../site.js";
import { store, stored } from "../stored.js";

const KEY = `${OWN_KEY}:spends`;

/** Each is `{id, owner, date, time, buy, sector, cost}`. */
export function unmergedSpends() {
  return stored(KEY) ?? [];
}

export function forgetSpends(isGone) {
  store(KEY, unmergedSpends().filter((spend) => !isGone(spend)));
}

export function noteSpend(spend) {
  store(KEY, [...unmergedSpends().filter(({ id }) => id !== spend.id), spend]);
}
