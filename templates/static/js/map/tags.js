// Repaints and resizes the tags that site_builder/render/map/tags.py draws.

import { shape } from "../elements.js";
import { numbers } from "./plane.js";

const SIZE = 50;
const [TOKEN, INITIALS] = [48, 72];
const NAMEPLATE_AT = 178;
const [LEAST_PIXELS, MOST_PIXELS] = [11.2, 20];

/** The symbol and the figure that mark an owner's land. */
const markOf = ({ mark }) => (typeof mark === "string" ? ["initials", mark] : [`e${mark}`]);

function token(prefix, symbol, figure, x = 0, y = 0) {
  const href = `#${prefix}${symbol}`;
  if (figure === undefined) return shape("use", { href, x, y });
  const room = { initials: INITIALS - 12, nameplate: Infinity }[symbol] ?? TOKEN - 12;
  const fitted = String(figure).length * SIZE * 0.48 > room && {
    textLength: room,
    lengthAdjust: "spacingAndGlyphs",
  };
  const fill = symbol === "value" ? "var(--map-ink)" : null;
  return shape(
    "g",
    { transform: `translate(${x} ${y})` },
    shape("use", { href }),
    shape("text", { y: 17, fill, ...fitted }, String(figure)),
  );
}

export function paintTag(prefix, { tag, link }, owner, { supply, home, markers }) {
  const atHome = home && !tag.classList.contains("offshore");
  const row = [
    owner && markOf(owner),
    atHome ? ["home"] : supply && [supply],
    markers && ["markers", markers],
    link.dataset.value && ["value", link.dataset.value],
  ].filter(Boolean);
  const widths = row.map(([symbol]) => (symbol === "initials" ? INITIALS : TOKEN));
  let right = -widths.reduce((sum, width) => sum + width, 0) / 2;
  const tokens = row.map(([symbol, figure], n) =>
    token(prefix, symbol, figure, (right += widths[n]) - widths[n] / 2),
  );
  if (owner?.nameplate) tokens.push(token(prefix, "nameplate", owner.nameplate, 0, NAMEPLATE_AT));
  tag.firstChild.replaceChildren(...tokens);
}

/** A function that sizes the lettering for so many pixels to a unit, and hides what has no room. */
export function letterer(svg) {
  const usual = JSON.parse(svg.querySelector("metadata").textContent).lettering;
  const limited = [...svg.querySelectorAll("[data-room]")].map(({ classList, dataset }) => [
    classList,
    ...numbers(dataset.room),
  ]);
  const most = svg.classList.contains("cards") ? Infinity : MOST_PIXELS;
  let last;
  return (scale) => {
    const wanted = Math.max(LEAST_PIXELS / SIZE / scale, Math.min(usual, most / SIZE / scale));
    // A map that is not on show has no scale.
    if (!Number.isFinite(wanted) || wanted === last) return;
    last = wanted;
    svg.classList.add("lettered");
    svg.classList.toggle("roomy", wanted <= usual);
    svg.style.setProperty("--lettering", wanted.toFixed(3));
    for (const [classList, named, badged] of limited) {
      classList.toggle("unnamed", 100 * wanted > named);
      classList.toggle("bare", 100 * wanted > badged);
    }
  };
}
