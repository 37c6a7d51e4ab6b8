// Makes the sectors things to pick, by tap or by key, and no longer links to follow.

import { DIRECTIONS } from "./plane.js";

/**
 * Calls `pick(sector, event)`. The sectors share one tab stop, and arrow keys move among them.
 * Two quick taps on one sector zoom, unless `everyTap` is to count.
 */
export function onPick(painter, viewport, pick, { everyTap = false } = {}) {
  const { svg, sectors } = painter;
  const sectorAt = (event) => sectors.find(({ link }) => link.contains(event.target));
  const makeTabStop = (chosen) => {
    for (const sector of sectors) sector.link.setAttribute("tabindex", sector === chosen ? 0 : -1);
  };
  makeTabStop(sectors[0]);

  let [last, picked] = [null, false];
  svg.addEventListener("click", (event) => {
    const sector = sectorAt(event);
    picked = false;
    if (!sector || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    [last, picked] = [sector, everyTap || event.detail < 2 || sector !== last];
    if (picked) pick(sector, event);
  });
  // A tap that picks does not also zoom.
  svg.addEventListener("dblclick", (event) => picked && event.stopImmediatePropagation(), { capture: true });
  // A listener for focus on an SVG element would make that element a tab stop.
  svg.parentElement.addEventListener("focusin", (event) => {
    const sector = sectorAt(event);
    if (!sector) return;
    makeTabStop(sector);
    if (sector.link.matches(":focus-visible")) viewport.reveal(sector);
  });
  svg.querySelector(".sectors").addEventListener("keydown", (event) => {
    if (!DIRECTIONS[event.key] || event.altKey || event.metaKey) return;
    event.preventDefault();
    nextToward(DIRECTIONS[event.key], sectorAt(event), sectors)?.link.focus();
  });
}

function nextToward([right, down], from, sectors) {
  const cost = ({ x, y }) => {
    const ahead = (x - from.x) * right + (y - from.y) * down;
    const aside = Math.abs((x - from.x) * down + (y - from.y) * right);
    return ahead > aside / 2 ? ahead + 1.5 * aside : Infinity;
  };
  return sectors.filter((sector) => cost(sector) < Infinity).sort((a, b) => cost(a) - cost(b))[0];
}
