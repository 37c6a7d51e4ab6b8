// The panel about one sector, from what site_builder/render/script_data/dossiers.py writes.

import { element, shape } from "../elements.js";
import { ROOT } from "../site.js";
import { counted } from "../text.js";

const PAST_SUPPLY = {
  "": "Supplied.",
  cut: "Cut off.",
  source: "A supply source.",
  airhead: "A supply source.",
};

/** The panel's contents. `past` is set when the map shows an earlier moment. */
export function dossier(painter, sector, data, past) {
  const facts = data.sectors[sector.index];
  const date = past?.date;
  const battles = past ? past.battlesIn(sector.index, facts.battles.length) : facts.battles;
  const { holder, supply, home, markers } = painter.stateOf(sector.index);
  const owner = painter.owners[holder];
  const terrain = data.terrain[facts.terrain];
  const { kind, value = "1" } = sector.link.dataset;
  const rows = [
    ...(data.inPlay && !date ? attackRows(painter, sector, facts, data.paradrop) : []),
    data.valued && ["Value", value],
    data.supply && owner && ["Supply", date ? PAST_SUPPLY[supply] : facts.supply],
    markers && [data.markers || "Markers", counted(markers, "marker")],
    ["Terrain", element("b", {}, `${terrain.name}. `), terrain.table],
  ].filter(Boolean);
  return [
    element(
      "p",
      { class: "kicker" },
      [kind ?? (home ? data.home : "Sector"), date].filter(Boolean).join(" · "),
    ),
    element("h2", { id: "dossier-name" }, `${sector.name} `, chip(painter.prefix, owner, data)),
    element("p", { class: "description" }, facts.description),
    element(
      "dl",
      { class: "facts" },
      ...rows.flatMap(([term, ...parts]) => [element("dt", {}, term), element("dd", {}, ...parts)]),
    ),
    element("h3", {}, past ? "Battles here until then" : "Latest battles here"),
    battles.length
      ? element("ol", { class: "story" }, ...battles.map(battle).reverse())
      : element("p", { class: "hint" }, past ? "None by then." : "None this season."),
    element(
      "p",
      { class: "more" },
      element("a", { href: sector.link.getAttribute("href") }, `More about ${sector.name}`),
    ),
  ];
}

/** As the `side` macro in parts/fragments.html draws it. */
function chip(prefix, owner, { chips }) {
  if (!owner) return element("span", { class: "side" }, "Neutral");
  const { name, mark, colour } = owner;
  const look =
    typeof mark === "string"
      ? element("i", { "data-initials": mark, "aria-hidden": true })
      : shape("svg", { viewBox: "-12 -12 24 24", "aria-hidden": true }, emblem(prefix, mark));
  return element("span", { class: "side", style: `--side:${chips[colour]}` }, look, name);
}

function emblem(prefix, mark) {
  const drawn = document.getElementById(`${prefix}e${mark}`).firstChild;
  return shape("path", { d: drawn.getAttribute("d") });
}

function attackRows({ sectors }, { code }, facts, paradrop) {
  const link = (label, plan) =>
    element("a", { class: "chip", href: `${ROOT}plan/#${new URLSearchParams(plan)}` }, label);
  const out = facts.attacks.map((to) =>
    link(sectors[to].name, { from: code, to: sectors[to].code }),
  );
  const into = (facts.threats ?? []).map((from) =>
    link(sectors[from].name, { from: sectors[from].code, to: code }),
  );
  if (facts.launches) out.push(link(paradrop, { from: code, paradrop: true }));
  if (facts.dropZone) into.push(link(paradrop, { to: code, paradrop: true }));
  if (facts.open) return [["Attacks", link("Plan one here", { to: code })]];
  const rows = [
    ["Can attack", ...out],
    ["Exposed to", ...into],
  ].filter((row) => row.length > 1);
  return rows.length ? rows : [["Attacks", "None can be made here now."]];
}

function battle({ date, label, text, address }) {
  const what = address ? element("a", { href: ROOT + address }, label) : element("b", {}, label);
  return element("li", {}, element("span", {}, date), element("span", {}, what, `: ${text}`));
}
