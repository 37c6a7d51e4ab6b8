// The planner's map: the choices on offer, the attack chosen, and what either result would leave.

import { Overlay } from "../map/overlay.js";
import { Painter, unpack } from "../map/painter.js";
import { onPick } from "../map/picking.js";
import { Viewport } from "../map/viewport.js";

export class PlanMap {
  #overlay;
  #viewport;
  #board;

  constructor(svg, pick) {
    this.painter = new Painter(svg);
    this.#overlay = new Overlay(this.painter);
    this.#viewport = new Viewport(svg);
    this.#board = this.painter.sectors.map(({ index }) => this.painter.stateOf(index));
    onPick(this.painter, this.#viewport, pick);
  }

  /** Who holds a sector today, whatever result is on show. */
  holder(index) {
    return this.#board[index].holder;
  }

  /** `offered` lists sectors by the class that outlines them; `stake` is "win", "loss" or null. */
  show({ from, to }, offered, attack, stake) {
    const changes = attack?.[stake]?.changes ?? [];
    const board = [...this.#board];
    for (const [index, state] of changes) board[index] = unpack(state);
    this.painter.paintBoard(board);
    this.#overlay.outline(
      stake ? { fought: changes.map(([index]) => index) } : { ...offered, chosen: [from, to] },
    );
    const arrow =
      attack && this.#overlay.arrow({ ...attack, side: attack.attacker, won: stake !== "loss" });
    this.#overlay.showArrows(...(arrow ? [arrow] : []));
  }

  /** On a small screen, closes in on some sectors, or draws back if there are none. */
  focusOn(indices) {
    const points = indices.map((index) => this.painter.sectors[index]);
    if (!this.#viewport.cramped) points.forEach((point) => this.#viewport.reveal(point));
    else if (points.length) this.#viewport.frame(points);
    else this.#viewport.reset();
  }
}
