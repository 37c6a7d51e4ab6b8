// Draws the map on the stage.

import { byId, setAttribute, shape } from "../../elements.js";
import { holesIn } from "../map/checks.js";
import { regionOf } from "../map/model.js";
import { campaign, terrainName } from "./page.js";
import { state, watch } from "./state.js";
import { dotOf } from "./tools.js";
import { holderWash, regionWash, terrainWash } from "./washes.js";

const part = (selector) => byId("stage").querySelector(selector);
const line = (points) => (points.length ? `M${points.join("L")}` : "");
const dot = ([cx, cy], attributes = {}) => shape("circle", { cx, cy, r: 8, ...attributes });
const haloed = (d, attributes = {}) => [shape("path", { d, class: "halo" }), shape("path", { d, ...attributes })];

export function setUpDrawing(view) {
  watch((before) => {
    const { map, sketch } = state;
    if (["width", "height", "picture"].some((key) => map[key] !== before.map?.[key])) {
      drawSheet(map);
      view.fit(map);
    }
    drawRegions(map);
    drawLinks(map);
    part(".names").replaceChildren(...map.regions.map((region) => label(map, region)));
    const lines = state.step === "save" ? holesIn(map) : [sketch];
    part(".sketch").replaceChildren(...haloed(lines.map(line).join("")), ...sketch.map((point) => dot(point)));
  });
}

function drawSheet({ width, height, picture }) {
  const image = part("image");
  for (const layer of [part(".paper"), image]) for (const [name, value] of Object.entries({ width, height })) layer.setAttribute(name, value);
  URL.revokeObjectURL(image.getAttribute("href"));
  setAttribute(image, "href", picture && URL.createObjectURL(picture));
}

function washOf(map, region) {
  if (state.step === "shape") return regionWash(region);
  const showsTerrain = !campaign.needs.sides || (state.step === "paint" && state.brush.startsWith("terrain:"));
  return showsTerrain ? terrainWash(map, region.terrain) : holderWash(map, region.holder);
}

function drawRegions(map) {
  const outline = ({ polygons, at }, attributes) =>
    polygons ? shape("path", { d: polygons.flat().map((ring) => `${line(ring)}Z`).join(""), ...attributes }) : dot(at, attributes);
  const chosen = regionOf(map, state.chosen);
  const layer = part(".regions");
  layer.replaceChildren(
    ...map.regions.map((region) => outline(region, washOf(map, region))),
    ...(chosen ? ["halo", "picked"].map((name) => outline(chosen, { class: name })) : []),
  );
  // Links run under stars, but over land.
  layer[map.isStars ? "before" : "after"](part(".links"));
}

function drawLinks(map) {
  const isEditing = state.step === "borders";
  const borders = isEditing || map.isStars ? map.borders : [];
  const lines = (pairs) => pairs.map((pair) => line(pair.map((id) => regionOf(map, id).at))).join("");
  part(".links").replaceChildren(
    ...haloed(lines(borders)),
    shape("path", { d: lines(borders.filter((pair) => pair.includes(state.chosen))), class: "picked" }),
    ...(isEditing ? borders.map((pair) => dot(dotOf(map, pair))) : []),
  );
}

function label(map, region) {
  const [x, y] = region.at;
  const name = region.name.trim() || region.code;
  const style = region.room && `--most:${region.room * 0.6}px`;
  const text = shape("text", { x, y, dy: region.polygons ? "0.3em" : "1.7em", style, class: name ? null : "nameless" }, name || "Name?");
  const details = state.step === "paint" || state.step === "save" ? detailsOf(map, region) : [];
  if (region.polygons) text.setAttribute("dy", `${0.3 - details.length * 0.45}em`);
  text.append(...details.map((detail) => shape("tspan", { x, dy: "1.15em" }, detail)));
  return text;
}

/** Lines of text, so that nothing is told by colour alone. */
function detailsOf(map, { terrain, holder, home, source, objective, value }) {
  const marks = [home && "Home", source && "Source", objective && "★", campaign.needs.values && value !== 1 && `Worth ${value}`];
  const side = map.sides[holder];
  const showsHolder = state.step === "save" || !state.brush.startsWith("terrain:");
  const kind = campaign.needs.sides && showsHolder ? (side?.adjective ?? side?.name) : terrainName(map, terrain);
  return [kind, marks.filter(Boolean).join(" · ")].filter(Boolean);
}
