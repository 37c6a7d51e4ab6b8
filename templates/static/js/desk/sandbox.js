// desk/sandbox/: a ruling whose `sectors` are painted on the map.
//
// The painting is the value of a hidden control, so it has the life cycle of any other form.

import { byId } from "../elements.js";
import { setOptions } from "../forms/controls.js";
import { Painter } from "../map/painter.js";
import { onPick } from "../map/picking.js";
import { Viewport } from "../map/viewport.js";
import { NOBODY } from "../rules/board.js";
import { paintLand } from "../rules/painting.js";
import { alphabetical } from "../text.js";
import { boardCaveats, boardEffect, comesLast, landOf, nameFor, ownerOf, ruled, stateWords } from "./board.js";
import { checkSeasonOnShow, deskForm } from "./effect.js";

const MOST_MARKERS = 999;
const ANY_OWNER = "*";
const svg = document.querySelector("svg.map");
const painter = new Painter(svg);
const control = document.querySelector("[name=_painted]");
/** Only where the owners are too many for a brush each. */
const ownerMenu = document.querySelector("[name=_owner]");
/** The kit's context, once it has loaded. */
let loaded;

/** By code, the `holder` and `markers` that were painted. A link or an old draft may hold anything. */
function painting({ data }) {
  const [painted, land] = [{}, landOf(data)];
  for (const [code, stroke] of new URLSearchParams(control.value)) {
    const [, holder, markers] = stroke.match(/^(.*):(\d{0,3})$/) ?? [];
    if (!land.sectors.has(code) || !(holder === NOBODY || ownerOf(holder, data))) continue;
    if (land.sectors.get(code).home && holder !== land.holder(code)) continue;
    painted[code] = { holder, markers: markers ? Number(markers) : undefined };
  }
  return painted;
}

function store(painted) {
  const strokes = Object.entries(painted).map(([code, { holder, markers = "" }]) => [code, `${holder}:${markers}`]);
  control.value = new URLSearchParams(strokes);
  control.dispatchEvent(new Event("input", { bubbles: true }));
}

const paintedBoard = (context) => landOf(context.data).ruled(painting(context));

function paint({ code, name }) {
  const [{ data, form }, land] = [loaded, landOf(loaded.data)];
  const tell = (text) => (byId("painted").textContent = text);
  if (form.hidden) return tell("This painting is sent. Below, paint another or correct it.");
  const chosen = document.querySelector("[name=brush]:checked").value;
  const brush = chosen === ANY_OWNER ? ownerMenu.value : chosen;
  if (!brush) return tell("Choose which owner first.");
  const [painted, { holder, markers, supplied }] = [painting(loaded), paintedBoard(loaded)[code]];
  if (brush === "+1" || brush === "-1") {
    if (!supplied) return tell(`${name} is ${holder ? "cut off" : "neutral"}, so it holds no markers.`);
    painted[code] = { holder, markers: Math.max(0, Math.min(MOST_MARKERS, markers + Number(brush))) };
  } else if (brush === "=" || (brush === (land.holder(code) ?? NOBODY) && brush !== (holder ?? NOBODY))) {
    delete painted[code];
  } else if (brush !== (holder ?? NOBODY)) {
    if (land.sectors.get(code).home) return tell(`${name} never changes hands.`);
    painted[code] = { holder: brush };
  }
  store(painted);
  tell(`${name}: ${stateWords(paintedBoard(loaded)[code], data)}.`);
}

function start({ data }) {
  if (ownerMenu) setOptions(ownerMenu, alphabetical(data.owners.map(({ id, name }) => [id, name])));
  ownerMenu?.addEventListener("input", () => (document.querySelector("[name=brush]").checked = true));
  onPick(painter, new Viewport(svg), paint, { everyTap: true });
  byId("clear").addEventListener("click", () => loaded.form.hidden || store({}));
  byId("brushes").hidden = false;
}

function arrange(_, context) {
  if (!loaded) start(context);
  const { data } = (loaded = context);
  paintLand(painter, landOf(data), paintedBoard(context));
  byId("painted").textContent = control.value ? "" : "The map is as it stands.";
}

/** What the ruling must say for the map to be as it is shown. */
function sectorsOf(context) {
  const board = paintedBoard(context);
  const changes = Object.keys(painting(context)).flatMap((code) => {
    const [real, { holder, markers, supplied }] = [context.data.land.board[code], board[code]];
    if (holder !== real.holder) return [[code, { holder: nameFor(holder ?? NOBODY, context.data), ...(markers && { markers }) }]];
    return supplied && markers !== real.markers ? [[code, { markers }]] : [];
  });
  return changes.length ? Object.fromEntries(changes) : undefined;
}

function record(values, context) {
  const [date, time] = [context.campaign.today(), context.campaign.now()];
  const timed = comesLast({ date, time }, context.data.latest);
  return { ...values, date, time: timed ? time : undefined, sectors: sectorsOf(context) };
}

function check(ruling, say, context) {
  if (!ruling.sectors) say.fault(null, "Nothing changes yet. Tap the map to paint it.");
  checkSeasonOnShow(ruling, say, context);
}

function* effect(ruling, context) {
  const { campaign, data } = context;
  if (!ruling.sectors) return;
  yield* boardEffect(ruled(ruling.sectors, context), data);
  yield* boardCaveats(ruling, data, campaign);
}

deskForm({
  data: "desk/sandbox",
  about: (_, { campaign, data }) => `the map of ${campaign.seasons.find(({ starts }) => starts === data.season).title}`,
  arrange,
  record,
  check,
  effect,
  name: () => ["sandbox"],
});
