// Pan and zoom for the inline map: `new Viewport(svg)` adds the buttons, gestures and keys.

import { button, element } from "../elements.js";
import { followGestures } from "./gestures.js";
import { DIRECTIONS, clamp, numbers } from "./plane.js";
import { letterer } from "./tags.js";

const STEP = 1.6;
// In the map's units, in which a sector is about 160 wide.
const NARROWEST_VIEW = 420;
const NARROWEST_FRAMING = 900;
const MARGIN = 160;
// A zoomed map on a phone grows taller, up to this share of the screen.
const TALLEST_SHARE = 0.55;

export class Viewport {
  #svg;
  #whole;
  #view;
  #buttons;
  #letter;
  /** A point of the map for the buttons and keys to zoom toward, while it is in view. */
  interest = null;

  constructor(svg) {
    const [x, y, width, height] = numbers(svg.getAttribute("viewBox"));
    this.#svg = svg;
    this.#letter = letterer(svg);
    this.#view = this.#whole = { x, y, width, height };
    const control = (label, sign, act) => button({ "aria-label": label, title: label }, act, sign);
    this.#buttons = [
      control("Show the whole map", "Whole map", () => this.reset()),
      control("Zoom out", "−", () => this.zoom(1 / STEP)),
      control("Zoom in", "+", () => this.zoom(STEP)),
    ];
    svg.parentElement.classList.add("zoomable");
    svg.before(element("div", { class: "zoom-buttons" }, ...this.#buttons));
    svg.tabIndex = 0;
    svg.setAttribute(
      "aria-description",
      "Arrow keys pan. Plus and minus zoom, and 0 shows the whole map.",
    );
    svg.addEventListener("keydown", (event) => this.#press(event));
    followGestures(svg, this);
    let frameWidth = svg.clientWidth;
    // A frame also changes when a form first shows its map.
    new ResizeObserver(() => {
      if (frameWidth !== (frameWidth = svg.clientWidth)) requestAnimationFrame(() => this.settle());
    }).observe(svg);
    this.reset();
  }

  get zoomed() {
    return this.#view.width < this.#whole.width;
  }

  reset() {
    this.#show(this.#whole);
  }

  /** Zooms about a point of the screen, or else the middle of the view. */
  zoom(factor, about) {
    const view = this.#view;
    // A frame that grew during a pinch would slide the map from under the fingers.
    const size = this.#sized(view.width / factor, about && view.height / view.width);
    if (about) {
      const frame = this.#svg.getBoundingClientRect();
      const share = (1 - size.width / view.width) / this.#scale;
      const [x, y] = [about.clientX - frame.left, about.clientY - frame.top];
      this.#show({ ...size, x: view.x + x * share, y: view.y + y * share });
    } else {
      const middle = { x: view.x + view.width / 2, y: view.y + view.height / 2 };
      const inView = ({ x, y }) =>
        Math.abs(x - middle.x) < view.width / 2 && Math.abs(y - middle.y) < view.height / 2;
      const { x, y } = this.interest && inView(this.interest) ? this.interest : middle;
      this.#show({ ...size, x: x - size.width / 2, y: y - size.height / 2 });
    }
  }

  /** Gives the frame the height that suits the screen and the zoom. */
  settle() {
    this.#show({ ...this.#view, ...this.#sized(this.#view.width) });
  }

  /** Drags the map by some pixels. */
  pan(right, down) {
    const view = this.#view;
    this.#show({ ...view, x: view.x - right / this.#scale, y: view.y - down / this.#scale });
  }

  /** Whether there is any more map in the main direction of a drag. */
  canPan(right, down) {
    const [start, size, pull] =
      Math.abs(right) > Math.abs(down) ? ["x", "width", right] : ["y", "height", down];
    const before = this.#view[start] - this.#whole[start];
    return (pull > 0 ? before : this.#whole[size] - this.#view[size] - before) > 1;
  }

  /** Pans, if need be, to bring a point of the map well into view. */
  reveal({ x, y }) {
    const view = this.#view;
    const within = (point, start, size) => clamp(start, point - 0.8 * size, point - 0.2 * size);
    this.#show({ ...view, x: within(x, view.x, view.width), y: within(y, view.y, view.height) });
  }

  /** Zooms to some points of the map and their surroundings. */
  frame(points) {
    const [left, right] = extent(points.map(({ x }) => x));
    const [top, bottom] = extent(points.map(({ y }) => y));
    const size = this.#sized(
      Math.max(
        NARROWEST_FRAMING,
        right - left + 2 * MARGIN,
        (bottom - top + 2 * MARGIN) / this.#tallest,
      ),
    );
    this.#show({
      ...size,
      x: (left + right - size.width) / 2,
      y: (top + bottom - size.height) / 2,
    });
  }

  /** Pans to put a point in the middle, first closing in if the whole map is cramped. */
  centre(point) {
    const { width, height } = this.#view;
    if (this.cramped && !this.zoomed) this.frame([point]);
    else this.#show({ width, height, x: point.x - width / 2, y: point.y - height / 2 });
  }

  /** How far across the view a point of the map is, from 0 to 1. */
  across({ x }) {
    return (x - this.#view.x) / this.#view.width;
  }

  /** Whether sectors are too small for a fingertip when the whole map shows. */
  get cramped() {
    return !this.#svg.matches(".cards.roomy") && this.#svg.clientWidth / this.#whole.width < 0.22;
  }

  get #scale() {
    return this.#svg.clientWidth / this.#view.width;
  }

  get #tallest() {
    const allowed = Math.min(
      1,
      (TALLEST_SHARE * document.documentElement.clientHeight) / this.#svg.clientWidth,
    );
    return Math.max(this.#whole.height / this.#whole.width, allowed);
  }

  #sized(wanted, tallness = this.#tallest) {
    const whole = this.#whole;
    if (wanted > whole.width - 1) return whole;
    const width = Math.max(wanted, NARROWEST_VIEW);
    return { width, height: Math.min(whole.height, width * tallness) };
  }

  #show({ x, y, width, height }) {
    const whole = this.#whole;
    x = clamp(x, whole.x, whole.x + whole.width - width);
    y = clamp(y, whole.y, whole.y + whole.height - height);
    this.#view = { x, y, width, height };
    this.#svg.setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
    this.#svg.classList.toggle("zoomed", this.zoomed);
    this.#offerButtons();
    this.#letter(this.#scale);
  }

  /** The whole map cannot be panned out from under the buttons, so it has only the one it needs. */
  #offerButtons() {
    const zoomIn = this.#buttons.at(-1);
    for (const control of this.#buttons.slice(0, -1)) {
      if (!this.zoomed && control === document.activeElement) zoomIn.focus({ preventScroll: true });
      control.hidden = !this.zoomed;
    }
    // `disabled` would drop the keyboard's focus.
    zoomIn.setAttribute("aria-disabled", this.#view.width <= NARROWEST_VIEW);
  }

  #press(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
    const stride = -this.#svg.clientWidth / 6;
    const drag = DIRECTIONS[event.key]?.map((share) => share * stride);
    if (drag && this.canPan(...drag)) this.pan(...drag);
    else if (event.key === "+" || event.key === "=") this.zoom(STEP);
    else if (event.key === "-") this.zoom(1 / STEP);
    else if (event.key === "0") this.reset();
    else return;
    event.preventDefault();
  }
}

function extent(values) {
  return [Math.min(...values), Math.max(...values)];
}
