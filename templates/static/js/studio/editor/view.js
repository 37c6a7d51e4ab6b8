// Pans and zooms the sheet, and turns a click, a finger or the keyboard's cross into a tap.

import { DIRECTIONS, clamp, grip } from "../../map/plane.js";

// Screen pixels that a pointer may slip during a tap.
const SLIP = 8;
const CLOSEST = 24;
const ZOOM_KEYS = { "+": 1.6, "=": 1.6, "-": 0.625, 0: 0 };

export class View {
  #sheet = [1, 1];
  #centre = [0, 0];
  #cross = [0, 0];
  #zoom = 1;

  /** `onTap` gets the `point` on the sheet, the sheet's units in one `pixel`, and whether it `isTouch`. */
  constructor(stage, onTap) {
    this.stage = stage;
    this.tap = (point, isTouch) => onTap({ point, pixel: this.#pixel, isTouch });
    this.#followPointers();
    stage.addEventListener("keydown", (event) => this.#followKey(event));
    stage.addEventListener("keyup", ({ key }) => key === "Tab" && stage.classList.add("keyed"));
    stage.addEventListener("wheel", (event) => this.#followWheel(event), { passive: false });
    new ResizeObserver(() => this.#show()).observe(stage);
  }

  fit({ width, height }) {
    this.#sheet = [width, height];
    this.#cross = [width / 2, height / 2];
    this.zoom(0);
  }

  /** Keeps a point on the sheet where it is. A factor of 0 shows the whole sheet. */
  zoom(factor, about = this.#centre) {
    const zoom = clamp(this.#zoom * factor, 1, CLOSEST);
    this.#centre = this.#centre.map((value, axis) => about[axis] + ((value - about[axis]) * this.#zoom) / zoom);
    this.#zoom = zoom;
    this.#show();
  }

  /** Moves the cross, and the view if that is needed to see it. */
  pointAt(point) {
    this.#cross = point.map((value, axis) => clamp(value, 0, this.#sheet[axis]));
    const reach = this.#span.map((side) => side * 0.45);
    this.#centre = this.#centre.map((value, axis) => clamp(value, this.#cross[axis] - reach[axis], this.#cross[axis] + reach[axis]));
    this.#show();
  }

  get #size() {
    return [this.stage.clientWidth || 1, this.stage.clientHeight || 1];
  }

  get #pixel() {
    return Math.max(...this.#size.map((side, axis) => this.#sheet[axis] / side)) / this.#zoom;
  }

  get #span() {
    return this.#size.map((side) => side * this.#pixel);
  }

  #onSheet({ clientX, clientY }) {
    const { left, top, width, height } = this.stage.getBoundingClientRect();
    return [clientX - left - width / 2, clientY - top - height / 2].map((offset, axis) => this.#centre[axis] + offset * this.#pixel);
  }

  #show() {
    const [span, pixel] = [this.#span, this.#pixel];
    this.#centre = this.#centre.map((value, axis) => {
      // Zoomed in, the sheet's edge may come clear of the buttons.
      const slack = Math.max(this.#sheet[axis] - span[axis], 0) / 2 + (this.#zoom > 1 ? 60 * pixel : 0);
      return clamp(value, this.#sheet[axis] / 2 - slack, this.#sheet[axis] / 2 + slack);
    });
    const corner = this.#centre.map((value, axis) => value - span[axis] / 2);
    const [svg, cross] = this.stage.children;
    svg.setAttribute("viewBox", [...corner, ...span].join(" "));
    svg.style.setProperty("--px", `${pixel}px`);
    [cross.style.left, cross.style.top] = this.#cross.map((value, axis) => `${(value - corner[axis]) / pixel}px`);
  }

  #followPointers() {
    const down = new Map();
    let isTap = false;
    this.stage.addEventListener("pointerdown", (event) => {
      if (event.button > 1) return;
      this.stage.setPointerCapture(event.pointerId);
      this.stage.classList.remove("keyed");
      isTap = down.set(event.pointerId, event).size === 1 && event.button === 0;
    });
    this.stage.addEventListener("pointermove", (event) => {
      if (!down.has(event.pointerId)) return;
      const last = grip(down.values());
      if (isTap && Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < SLIP) return;
      isTap = false;
      down.set(event.pointerId, event);
      const now = grip(down.values());
      const [held, under] = [this.#onSheet(last), this.#onSheet(now)];
      this.#centre = this.#centre.map((value, axis) => value + held[axis] - under[axis]);
      this.zoom(last.spread && now.spread ? now.spread / last.spread : 1, held);
    });
    this.stage.addEventListener("pointercancel", (event) => down.delete(event.pointerId));
    this.stage.addEventListener("pointerup", (event) => {
      if (down.delete(event.pointerId) && isTap) this.tap((this.#cross = this.#onSheet(event)), event.pointerType !== "mouse");
    });
  }

  #followWheel(event) {
    // With nothing left to zoom out, the wheel scrolls the page.
    if (this.#zoom === 1 && event.deltaY > 0 && !event.ctrlKey) return;
    event.preventDefault();
    this.zoom(2 ** clamp(-event.deltaY / 150, -0.4, 0.4), this.#onSheet(event));
  }

  #followKey(event) {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const step = (event.shiftKey ? 3 : 24) * this.#pixel;
    if (key in DIRECTIONS) this.pointAt(this.#cross.map((value, axis) => value + DIRECTIONS[key][axis] * step));
    else if (key in ZOOM_KEYS) this.zoom(ZOOM_KEYS[key], this.#cross);
    else if (key === "Enter" || key === " ") this.tap(this.#cross, false);
    else return;
    event.preventDefault();
    this.stage.classList.add("keyed");
  }
}
