// Fingers and the mouse on the map. Whatever the map cannot use is left to scroll the page.

import { grip } from "./plane.js";

// Pixels that a mouse may slip during a click.
const SLIP = 5;

export function followGestures(svg, viewport) {
  followFingers(svg, viewport);
  followMouse(svg, viewport);
}

// Touch events, unlike pointer events, let each drag choose between the map and the page.
function followFingers(svg, viewport) {
  let last;
  let dragging = false;

  const regrip = (event) => {
    last = grip(event.touches);
    if (last || !dragging) return;
    dragging = false;
    viewport.settle();
  };
  for (const type of ["touchstart", "touchend", "touchcancel"])
    svg.addEventListener(type, regrip, { passive: true });

  const move = (event) => {
    const now = grip(event.touches);
    const drag = [now.clientX - last.clientX, now.clientY - last.clientY];
    dragging ||= event.cancelable && (now.spread > 0 || viewport.canPan(...drag));
    if (dragging) {
      event.preventDefault();
      viewport.pan(...drag);
      if (now.spread && last.spread) viewport.zoom(now.spread / last.spread, now);
    }
    last = now;
  };
  svg.addEventListener("touchmove", move, { passive: false });
}

function followMouse(svg, viewport) {
  let last = null;
  let dragged = false;

  svg.addEventListener("mousedown", (event) => {
    if (event.button === 0) last = event;
  });
  addEventListener("mousemove", (event) => {
    if (!last || !viewport.zoomed) return;
    const drag = [event.clientX - last.clientX, event.clientY - last.clientY];
    dragged ||= Math.hypot(...drag) > SLIP;
    if (!dragged) return;
    viewport.pan(...drag);
    last = event;
  });
  addEventListener("mouseup", () => {
    last = null;
    // The click that ends a drag comes first.
    setTimeout(() => (dragged = false));
  });
  const swallowDrag = (event) => {
    if (!dragged) return;
    event.preventDefault();
    event.stopPropagation();
  };
  svg.addEventListener("click", swallowDrag, { capture: true });
  svg.addEventListener("dragstart", (event) => event.preventDefault());
  svg.addEventListener("dblclick", (event) => viewport.zoom(event.shiftKey ? 0.5 : 2, event));

  // A trackpad's pinch arrives as the wheel with Control held.
  const turn = (event) => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    viewport.zoom(
      2 ** (-Math.sign(event.deltaY) * Math.min(Math.abs(event.deltaY) / 80, 0.5)),
      event,
    );
  };
  svg.addEventListener("wheel", turn, { passive: false });
}
