// The controls that scrub, step and play through a season, and the caption under them.

import { element } from "../elements.js";
import { ROOT } from "../site.js";
import { Chronicle } from "./chronicle.js";

// A season plays in about a minute, within these limits on the milliseconds for a frame.
const SLOWEST = 1100;
const FASTEST = 120;
const WHOLE_SEASON = 60_000;

export class Timeline {
  #box;
  #slider;
  #load;
  #listener;
  #chronicle;
  #timer = null;
  /** Where the map stands, or null while it shows the latest board with no moment picked. */
  #position = null;

  /**
   * `listener` gets {board, moment, past}. `moment` is null for the latest map, and `past` is
   * {date, battlesIn} until the last moment.
   */
  constructor(box, load, listener) {
    this.#box = box;
    this.#slider = box.querySelector("input");
    this.#load = load;
    this.#listener = listener;
    const on = (selector, type, act) =>
      box.querySelector(selector).addEventListener(type, async () => {
        const [wasPlaying, wanted] = [this.#pause(), this.#slider.valueAsNumber];
        if (await this.#ready()) act(wasPlaying, wanted);
      });
    on("input", "input", (_, wanted) => this.#go(wanted));
    on(".back", "click", () =>
      this.#go(this.#position === null ? this.#last : Math.max(0, this.#position - 1)),
    );
    on(".on", "click", () => this.#go(Math.min(this.#last, (this.#position ?? this.#last) + 1)));
    on(".play", "click", (wasPlaying) => (wasPlaying ? this.#go(this.#position) : this.#play()));
    on(".latest-map", "click", () => {
      this.#go(null);
      this.#slider.focus({ preventScroll: true });
    });
    box.hidden = false;
  }

  /** Shows a record's moment, the opening for "", or the latest map. False for an unknown id. */
  async open(id) {
    this.#pause();
    if ((id === null && this.#position === null) || !(await this.#ready())) return true;
    this.#go(id === "" ? 0 : this.#chronicle.positionOf(id));
    return this.#position !== null;
  }

  get #last() {
    return this.#chronicle.length;
  }

  async #ready() {
    const data = await this.#load();
    if (!data) {
      this.#slider.value = this.#slider.max;
      this.#say(
        element(
          "p",
          { class: "notice" },
          "The timeline could not be loaded. Check your connection and try again.",
        ),
      );
      return false;
    }
    this.#chronicle ??= new Chronicle(data);
    this.#slider.max = this.#last;
    return true;
  }

  #play() {
    this.#pause();
    const frame = Math.max(FASTEST, Math.min(SLOWEST, WHOLE_SEASON / this.#last));
    const stride = Math.max(1, Math.round((this.#last * frame) / WHOLE_SEASON));
    this.#timer = setInterval(() => {
      const next = Math.min(this.#last, this.#position + stride);
      if (next === this.#last) this.#pause();
      this.#go(next);
    }, frame);
    this.#showPlaying(true);
    this.#go((this.#position ?? this.#last) < this.#last ? this.#position : 0);
  }

  /** Returns whether it was playing. */
  #pause() {
    const wasPlaying = this.#timer !== null;
    clearInterval(this.#timer);
    this.#timer = null;
    this.#showPlaying(false);
    return wasPlaying;
  }

  #showPlaying(playing) {
    this.#box.classList.toggle("playing", playing);
    this.#box
      .querySelector(".play")
      .setAttribute("aria-label", playing ? "Pause" : "Play the season");
    this.#box.querySelector(".caption").setAttribute("aria-live", playing ? "off" : "polite");
  }

  #go(position) {
    this.#position = position;
    const at = position ?? this.#last;
    const moment = position === null ? null : this.#chronicle.momentAt(position);
    this.#slider.value = at;
    this.#slider.setAttribute(
      "aria-valuetext",
      moment ? `${moment.date}: ${moment.title ?? moment.headline}` : "Latest",
    );
    this.#box.querySelector(".more").hidden = !moment;
    this.#say(...(moment ? caption(moment, `${at} of ${this.#last}`) : []));
    this.#listener({
      board: this.#chronicle.boardAt(at),
      moment,
      past: at < this.#last && {
        date: moment.date,
        battlesIn: (sector, most) => this.#chronicle.battlesIn(sector, at, most),
      },
    });
  }

  #say(...parts) {
    this.#box.querySelector(".caption").replaceChildren(...parts);
  }
}

function caption({ address, date, label, title, headline, result }, count) {
  const heading = title
    ? element("a", { href: ROOT + address }, title)
    : element("b", {}, label ?? "The season opens");
  const story = [headline, result].filter(Boolean).map((sentence) => `${sentence}.`);
  return [
    element("p", { class: "kicker" }, element("span", {}, date), " ", element("span", {}, count)),
    element("p", { class: "what" }, heading),
    element("p", {}, story.join(" ")),
  ];
}
