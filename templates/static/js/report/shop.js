// One owner's answers from render/script_data/spends.py, less what it has spent that is not on the site.

import { figure } from "../rules/words.js";
import { listed } from "../text.js";

export class Shop {
  #unmerged;

  constructor({ resources, offers }, unmerged = []) {
    Object.assign(this, { resources, offers });
    this.#unmerged = unmerged;
    // What an unmerged spend would pay is not counted on.
    const setAside = (id) => unmerged.reduce((sum, { cost }) => sum + Math.max(0, cost[id] ?? 0), 0);
    this.balances = Object.fromEntries(resources.map(({ id, balance }) => [id, Math.max(0, balance - setAside(id))]));
  }

  offer(id) {
    return this.offers.find((offer) => offer.id === id);
  }

  /** Each legal way to make a purchase, as `{sector, cost}`. One with no effect has no sector. */
  ways({ cost, perMarker, sectors, fortifies, barred }) {
    if (barred) return [];
    return (sectors ?? [[undefined, 0]]).flatMap(([sector, markers]) => {
      const sent = this.#unmerged.filter((spend) => sector && spend.sector === sector);
      if (sent.length && !fortifies) return [];
      const price = ({ id }) => [id, (cost[id] ?? 0) + (perMarker[id] ?? 0) * (markers + sent.length)];
      return [{ sector, cost: Object.fromEntries(this.resources.map(price)) }];
    });
  }

  affords({ cost }) {
    return this.resources.every(({ id }) => cost[id] <= this.balances[id]);
  }

  left({ cost }) {
    return Object.fromEntries(this.resources.map(({ id, most }) => [id, Math.min(most, this.balances[id] - cost[id])]));
  }

  /** Such as "30 gold and 2 stone". */
  inWords(amounts, isShown = () => true) {
    return listed(this.resources.filter(({ id }) => isShown(id)).map(({ id, word }) => `${figure(Math.abs(amounts[id]))} ${word}`));
  }

  /** Such as "30 gold", or "2 stone, and pays 10 gold". */
  priceText({ cost }) {
    const [paid, gained] = [1, -1].map((sign) => this.inWords(cost, (id) => cost[id] * sign > 0));
    return `${paid || "nothing"}${gained && `, and pays ${gained}`}`;
  }
}
