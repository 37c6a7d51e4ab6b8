// What scripts draw over the map: attack arrows, supply routes and outlines. Sectors are indices.

import { shape } from "../elements.js";

const DROP_STANDOFF = 66;

export class Overlay {
  #painter;
  #arrows;
  #outlines = shape("g", { class: "outlines" });
  #route = shape("g", { class: "route" });

  constructor(painter) {
    this.#painter = painter;
    this.#arrows = painter.svg.querySelector(".arrows");
    painter.svg.querySelector(".routes").append(this.#outlines, this.#route);
    /** The arrows that the page came with. */
    this.builtArrows = [...this.#arrows.children];
  }

  showArrows(...arrows) {
    this.#arrows.replaceChildren(...arrows);
  }

  /** The same arrow as `Courses` in site_builder/render/map/situation.py draws. `from` may be null. */
  arrow({ from, to, side, won, paradrop }) {
    const { sectors, prefix, owners } = this.#painter;
    const [start, end] = [sectors[from], sectors[to]];
    const result = won ? "won" : "failed";
    const parts = [];
    if (!start) {
      const { x, y, width, height } = this.#painter.outlines.box(to);
      const transform = `translate(${x + width / 9} ${y + height / 7})rotate(40)scale(.85)`;
      parts.push(shape("use", { href: `#${prefix}${result}`, transform }));
    } else if (paradrop) {
      const distance = Math.hypot(start.x - end.x, start.y - end.y);
      const x = end.x + ((start.x - end.x) * DROP_STANDOFF) / distance;
      const y = end.y + ((start.y - end.y) * DROP_STANDOFF) / distance;
      const d = `M${start.x} ${start.y}Q${(start.x + x) / 2} ${(start.y + y) / 2 - distance / 3} ${x} ${y}`;
      parts.push(
        shape("path", { d, class: "flight casing" }),
        shape("path", { d, class: "flight" }),
      );
      parts.push(shape("use", { href: `#${prefix}drop-${result}`, x, y }));
    } else {
      const { x, y, bearing } = this.#crossing(from, to);
      const transform = `translate(${x} ${y})rotate(${bearing})scale(.85)`;
      parts.push(shape("use", { href: `#${prefix}${result}`, transform }));
    }
    return shape("g", { "data-holder": side, color: owners[side]?.ink }, ...parts);
  }

  /** Takes lists of sectors by the class that styles them, and draws them in that order. */
  outline(groups = {}) {
    const uses = Object.entries(groups).flatMap(([kind, indices]) =>
      indices
        .filter((index) => index != null)
        .map((index) => shape("use", { href: `#${this.#painter.prefix}${index}`, class: kind })),
    );
    this.#outlines.replaceChildren(...uses);
  }

  /** Draws a route from a sector to its source, with a cross where it enters enemy ground. */
  showRoute(route = []) {
    const painter = this.#painter;
    const isEnemy = (index) => painter.stateOf(index).holder !== painter.stateOf(route[0]).holder;
    const legs = route
      .slice(1)
      .map((to, step) => ({ ...this.#crossing(route[step], to), from: route[step], to }));
    const points = legs
      .flatMap((leg) => [leg, painter.sectors[leg.to]])
      .map(({ x, y }) => `${x} ${y}`);
    const start = painter.sectors[route[0]];
    const d = start && `M${start.x} ${start.y} ${points.join(" ")}`;
    const crosses = legs
      .filter(({ from, to }) => isEnemy(to) && !isEnemy(from))
      .map(({ x, y }) => `M${x - 22} ${y - 22}l44 44m0-44-44 44`)
      .join("");
    const cased = (path, kind) =>
      ["casing", ""].map((layer) => shape("path", { d: path, class: `${kind} ${layer}` }));
    this.#route.replaceChildren(
      ...(legs.length ? cased(d, crosses ? "blocked" : "clear") : []),
      ...(crosses ? cased(crosses, "block") : []),
    );
  }

  #crossing(from, to) {
    const { outlines, sectors } = this.#painter;
    const border = outlines.crossing(from, to);
    if (border) return border;
    // Sectors may be joined by a crossing, or by an upheld game.
    const [start, end] = [sectors[from], sectors[to]];
    const bearing = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
    return { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2, bearing };
  }
}
