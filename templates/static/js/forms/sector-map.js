// The map under a list of sectors (`sector` in parts/form.html). A tap on it chooses from the list.

import { Overlay } from "../map/overlay.js";
import { Painter } from "../map/painter.js";
import { onPick } from "../map/picking.js";
import { Viewport } from "../map/viewport.js";
import { alphabetical } from "../text.js";
import { setOptions } from "./controls.js";

class SectorMap {
  #status;
  #painter;
  #overlay;
  #lists = new Map();

  constructor(box) {
    const svg = box.querySelector("svg.map");
    this.#status = box.querySelector("[role=status]");
    this.#painter = new Painter(svg);
    this.#overlay = new Overlay(this.#painter);
    // A viewport measures the map, which has no size while it is hidden.
    const watcher = new ResizeObserver(() => {
      if (!svg.getBoundingClientRect().width) return;
      watcher.disconnect();
      requestAnimationFrame(() => onPick(this.#painter, new Viewport(svg), (sector) => this.#pick(sector)));
    });
    watcher.observe(svg.parentElement);
  }

  /** `lists` gives, for each sector that can be tapped, the list that it is chosen in. */
  show(lists, chosen) {
    const indices = (codes) => codes.map((code) => this.#painter.find(code)?.index);
    const picked = chosen.filter(Boolean);
    this.#lists = lists;
    this.#overlay.outline({ open: indices([...lists.keys()]), chosen: indices(picked) });
    const names = picked.map((code) => this.#painter.find(code)?.name);
    this.#status.textContent = names.length ? `Chosen: ${names.join(", from ")}.` : lists.size ? "Tap one that is highlighted." : "";
  }

  #pick({ code, name }) {
    const list = this.#lists.get(code);
    if (!list) {
      this.#status.textContent = `${name} cannot be chosen.${this.#lists.size ? " Tap one that is highlighted." : ""}`;
      return;
    }
    list.value = code;
    list.dispatchEvent(new Event("input", { bubbles: true }));
  }
}

const maps = new WeakMap();

export function mapUnder(select) {
  if (!maps.has(select)) maps.set(select, new SectorMap(select.closest(".field").nextElementSibling));
  return maps.get(select);
}

/** Offers the same sectors, as `[code, label]`, in a list and on its map. */
export function offerSectors(select, options, prompt) {
  setOptions(select, alphabetical(options), prompt);
  mapUnder(select).show(new Map(options.map(([code]) => [code, select])), [select.value]);
}
