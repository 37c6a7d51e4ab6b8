// A season's moments, from what site_builder/render/lookups/timeline.py writes.
// Position 0 is the opening board, and position n is the board after the nth moment.

import { unpack } from "./painter.js";

export class Chronicle {
  #data;

  constructor(data) {
    this.#data = data;
    this.length = data.moments.length;
  }

  /** The position after a record, or null if it is not one of this season's moments. */
  positionOf(id) {
    return this.#data.moments.findIndex(([other]) => other === id) + 1 || null;
  }

  momentAt(position) {
    const { moments, dates, headlines, events, starts } = this.#data;
    if (position === 0) return { id: "", date: starts, headline: "The opening positions", changes: [] };
    const [id, date, headline, event] = moments[position - 1];
    const [from, to, side, won, paradrop] = events[event].arrow ?? [];
    const arrow = events[event].arrow && { from, to, side, won, paradrop };
    return { ...events[event], id, date: dates[date], headline: headlines[headline], arrow };
  }

  boardAt(position) {
    const { opening, moments, events } = this.#data;
    const board = [...opening];
    for (const [, , , event] of moments.slice(0, position)) {
      for (const [index, state] of events[event].changes) board[index] = state;
    }
    return board.map(unpack);
  }
}
