// Repaints the inline map, whose markup site_builder/render/map/drawing.py describes.
//
// A sector's state is {holder, supply, home, markers}: holder is a place in `owners`, which are in
// the season's order, or null; and supply is "" (nothing to say), "cut", "source" or "airhead".

import { setAttribute, shape } from "../elements.js";
import { me } from "../me.js";
import { counted } from "../text.js";
import { grouped, Outlines } from "./outlines.js";
import { paintTag } from "./tags.js";

const SUPPLY = ["", "cut", "source", "airhead"];

/** A state from the one number that site_builder/render/map/states.py packs it into. */
export function unpack(packed) {
  const place = Math.floor(packed / 8) % 1024;
  return {
    holder: place ? place - 1 : null,
    supply: SUPPLY[packed % 4],
    home: packed % 8 > 3,
    markers: Math.floor(packed / 8192),
  };
}

export class Painter {
  #facts;
  #outlines;
  #stale = false;

  constructor(svg) {
    this.svg = svg;
    this.prefix = svg.dataset.prefix;
    this.#facts = JSON.parse(svg.querySelector("metadata").textContent);
    const { owners, colours, nameplates, arePlayers } = this.#facts;
    this.owners = owners.map(([id, name, colour, mark, adjective = `${name}’s`], place) => {
      const [ink, tint] = colours[colour];
      return { id, name, adjective, colour, ink, tint, mark, nameplate: nameplates[place] };
    });
    const tags = svg.querySelector(".tags").children;
    this.sectors = [...svg.querySelectorAll("a.sector")].map((link, index) => {
      const [x, y] = tags[index].getAttribute("transform").match(/-?\d+/g).map(Number);
      const { code, name = code } = link.dataset;
      return { index, link, tag: tags[index], x, y, code, name };
    });
    const myId = me()?.owner;
    /** The reader's place among the owners, or -1. A pair of sides needs no pointing out. */
    this.myPlace = arePlayers || owners.length > 2 ? owners.findIndex(([id]) => id === myId) : -1;
    if (this.myPlace >= 0) {
      const href = `#${this.prefix}r${this.myPlace}`;
      const strokes = ["casing", ""].map((layer) => shape("use", { href, class: layer }));
      svg.querySelector(".front-line").after(shape("g", { class: "mine" }, ...strokes));
    }
  }

  get outlines() {
    const shapes = () => this.sectors.map(({ link }) => link.firstChild.getAttribute("d") ?? "");
    return (this.#outlines ??= new Outlines(shapes()));
  }

  find(code) {
    return this.sectors.find((sector) => sector.code === code);
  }

  stateOf(index) {
    const { holder, supply = "", home, markers = 0 } = this.sectors[index].link.dataset;
    return {
      holder: holder === undefined ? null : Number(holder),
      supply,
      home: Boolean(home),
      markers: Number(markers),
    };
  }

  /** Changes any part of one sector's state. Call `paintFront` once the holders are set. */
  paint(index, change) {
    const before = this.stateOf(index);
    const state = { ...before, ...change };
    const owner = this.owners[state.holder];
    if (!owner) state.holder = null;
    if (Object.keys(before).every((part) => before[part] === state[part])) return;
    const sector = this.sectors[index];
    const { link, tag } = sector;
    setAttribute(link, "data-holder", state.holder);
    setAttribute(link, "data-supply", state.supply || null);
    setAttribute(link, "data-markers", state.markers || null);
    if (link.dataset.home !== "fixed") setAttribute(link, "data-home", state.home ? "chosen" : null);
    link.setAttribute("aria-label", this.#describe(sector, owner, state));
    setAttribute(tag, "color", owner?.ink);
    paintTag(this.prefix, sector, owner, state);
    this.#stale ||= before.holder !== state.holder;
  }

  /** Redraws each owner's land, and the fronts between them. */
  paintFront() {
    if (!this.#stale) return;
    this.#stale = false;
    const holders = this.sectors.map(({ index }) => this.stateOf(index).holder);
    const held = [...holders.keys()].filter((index) => holders[index] !== null);
    const differ = (one, other) => holders[one] !== holders[other];
    const realms = [...grouped(held, (index) => holders[index])]
      .sort(([a], [b]) => a - b)
      .map(([place, sectors]) => this.#realm(place, this.outlines.path(sectors, differ)));
    this.svg.querySelector(".realms").replaceChildren(...realms);
    const barred = new Set(this.#facts.barriers.map((pair) => `${pair.sort((a, b) => a - b)}`));
    const isFront = (one, other) =>
      one < other && holders[other] !== null && differ(one, other) && !barred.has(`${[one, other]}`);
    this.svg.querySelector(".front-line path").setAttribute("d", this.outlines.path(held, isFront));
  }

  /** Paints a state for each sector, in order, and the fronts. */
  paintBoard(states) {
    states.forEach((state, index) => this.paint(index, state));
    this.paintFront();
  }

  #realm(place, d) {
    const { ink, tint } = this.owners[place];
    const [band, opacity] = this.#facts.band;
    const id = `${this.prefix}r${place}`;
    const layer = (paint) => shape("use", { href: `#${id}`, ...paint });
    return shape(
      "g",
      { "clip-path": `url(#${id}c)` },
      shape("clipPath", { id: `${id}c` }, shape("path", { id, d })),
      layer({ fill: tint, stroke: tint, "stroke-width": 2 * band, "stroke-opacity": opacity }),
      layer({ stroke: ink }),
    );
  }

  #describe({ name, link }, owner, { supply, markers }) {
    const { kind, value, home } = link.dataset;
    return [
      name,
      owner?.adjective ?? "neutral",
      kind,
      value && `value ${value}`,
      home === "chosen" && this.#facts.home,
      supply && (supply === "cut" ? "cut off" : "supply source"),
      markers && counted(markers, "marker"),
    ]
      .filter(Boolean)
      .join(", ");
  }
}
