// Joins the map, its sector panel and its timeline, and keeps the page's address in step:
// #at=RECORD-ID for a moment (empty for the opening), and sector=CODE for the panel.

import { ROOT, onDemand } from "../site.js";
import { Overlay } from "./overlay.js";
import { Painter, unpack } from "./painter.js";
import { onPick } from "./picking.js";
import { Timeline } from "./timeline.js";
import { Viewport } from "./viewport.js";

export class LiveMap {
  #box;
  #panel;
  #painter;
  #overlay;
  #viewport;
  #timeline;
  #loadDossiers;
  #dossiers;
  #dossier;
  #sector = null;
  #moment = null;
  #past = false;
  #addressTimer;

  constructor(box) {
    const svg = box.querySelector("svg.map");
    const timeline = box.querySelector(".timeline");
    this.#box = box;
    this.#panel = box.querySelector(".dossier");
    this.#painter = new Painter(svg);
    this.#overlay = new Overlay(this.#painter);
    this.#viewport = new Viewport(svg);
    this.#pointOutMine();
    this.#loadDossiers = onDemand(`seasons/${box.dataset.season}/sectors`);
    this.#timeline =
      timeline &&
      new Timeline(timeline, onDemand(`seasons/${box.dataset.season}/timeline`), (at) => this.#travel(at));

    onPick(this.#painter, this.#viewport, async (sector, event) => {
      this.#viewport.centre(sector);
      await this.#select(sector);
      // A click with no count came from the keyboard.
      if (event.detail === 0) this.#panel.focus();
    });
    svg.addEventListener("click", (event) => {
      if (!event.target.closest(".sector")) this.#select(null);
    });
    this.#panel.addEventListener("click", (event) => {
      if (event.target.closest(".close")) this.#close();
    });
    box.addEventListener("keydown", (event) => {
      if (event.key === "Escape") this.#close();
    });
    box.querySelector(".map-help").hidden = false;
    addEventListener("hashchange", () => this.#followAddress());
    this.#followAddress();
  }

  #pointOutMine() {
    const { owners, myPlace } = this.#painter;
    for (const entry of this.#box.querySelectorAll(".map-legend [data-owner]")) {
      if (entry.dataset.owner !== owners[myPlace]?.id) continue;
      entry.classList.add("mine");
      entry.lastChild.append(" (yours)");
    }
  }

  async #followAddress() {
    const wanted = new URLSearchParams(location.hash.slice(1));
    const onMap = wanted.has("at") || wanted.has("sector");
    // Back to an address with no place on the map puts away whatever the last one opened.
    if (!onMap && (location.hash || !this.#box.matches(".in-use, :has(.lost:not([hidden]))"))) return;
    clearTimeout(this.#addressTimer);
    const found = await this.#timeline?.open(wanted.get("at"));
    await this.#select(this.#painter.find(wanted.get("sector")) ?? null);
    if (this.#sector) this.#viewport.centre(this.#sector);
    this.#box.querySelector(".lost").hidden = found || !wanted.get("at");
    if (onMap) this.#box.scrollIntoView({ block: "nearest" });
  }

  #close() {
    this.#sector?.link.focus({ preventScroll: true });
    this.#select(null);
  }

  async #select(sector) {
    this.#sector = sector;
    if (sector && !this.#dossiers) {
      const loading = [this.#loadDossiers(), import("./dossier.js").catch(() => null)];
      const [dossiers, panel] = await Promise.all(loading);
      [this.#dossiers, this.#dossier] = [panel && dossiers, panel?.dossier];
      // The sector's own page says all that the panel would.
      if (!this.#dossiers) return location.assign(sector.link.getAttribute("href"));
      // The site may have been rebuilt since this page was loaded.
      if (!this.#moment) this.#painter.paintBoard(this.#dossiers.board.map(unpack));
    }
    this.#viewport.interest = sector;
    if (sector) {
      const source =
        this.#painter.sectors[this.#dossiers.sectors[sector.index].route.at(-1)] ?? sector;
      // The panel keeps clear of the sector, and of its supply route if it can.
      this.#panel.classList.toggle(
        "on-left",
        this.#viewport.across({ x: (3 * sector.x + source.x) / 4 }) > 0.5,
      );
    }
    this.#show();
    this.#writeAddress();
  }

  #travel({ board, moment, past }) {
    this.#moment = moment;
    this.#past = past;
    this.#painter.paintBoard(board);
    const arrow = moment?.arrow;
    this.#overlay.showArrows(
      ...(arrow ? [this.#overlay.arrow(arrow)] : moment ? [] : this.#overlay.builtArrows),
    );
    if (moment?.sectors.length) this.#viewport.reveal(this.#painter.sectors[moment.sectors[0]]);
    this.#show();
    this.#writeAddress();
  }

  #show() {
    const sector = this.#dossiers && this.#sector;
    this.#overlay.outline({ fought: this.#moment?.sectors ?? [], chosen: [sector?.index] });
    this.#overlay.showRoute(
      sector && !this.#past ? this.#dossiers.sectors[sector.index].route : [],
    );
    this.#panel.hidden = !sector;
    this.#box.querySelector(".lost").hidden = true;
    this.#box.classList.toggle("in-use", Boolean(sector || this.#moment));
    if (sector)
      this.#panel.lastElementChild.replaceChildren(
        ...this.#dossier(this.#painter, sector, this.#dossiers, this.#past),
      );
  }

  #writeAddress() {
    const state = new URLSearchParams();
    if (this.#moment) state.set("at", this.#moment.id);
    if (this.#sector) state.set("sector", this.#sector.code);
    const address = new URL(location);
    address.hash = state;
    // The front page moves on to the next season, but a season's own page stays.
    const lasting = `${ROOT}seasons/${this.#box.dataset.season}/#${state}`;
    if (this.#timeline) this.#box.querySelector("#moment-link").textContent = lasting;
    // Safari refuses more than a few changes of address a second, and scrubbing makes dozens.
    clearTimeout(this.#addressTimer);
    this.#addressTimer = setTimeout(() => history.replaceState(null, "", address), 250);
  }
}
