// Shows a game in progress, and keeps it in the browser between visits.

import { byId, element } from "../elements.js";
import { canStore, store, stored } from "../stored.js";
import { Game } from "./game.js";

const tables = JSON.parse(byId("lookups").textContent);
const storageKey = `sitrep:${new URL(".", location).pathname}`;
const places = [...document.querySelectorAll(".place")];
const controls = [];
let game = load();

function load() {
  try {
    return new Game(tables, stored(storageKey));
  } catch {
    return new Game(tables);
  }
}

function warnUnkept() {
  const warning = { className: "notice alarm", textContent: "This browser will not store the game, so keep the page open." };
  byId("companion").before(Object.assign(byId("kept"), warning));
}

function save() {
  if (!store(storageKey, game)) warnUnkept();
}

// A button that cannot act is marked and not disabled, so that it keeps the keyboard's focus.
function control(button, act, canAct = () => true) {
  if (!button) return;
  controls.push([button, canAct]);
  button.addEventListener("click", () => {
    if (!canAct()) return;
    act();
    save();
    show();
  });
}

// Rewriting the same words would make a screen reader say them again.
function write(target, text) {
  if (target.textContent !== String(text)) target.textContent = text;
}

function showPieces() {
  game.now.counts.forEach((count, place) => {
    write(places[place].querySelector("[data-count]"), count);
    const counters = places[place].querySelector(".counters");
    while (counters.children.length > count) counters.lastChild.remove();
    while (counters.children.length < count) counters.append(byId("counter").content.cloneNode(true));
  });
}

function showScore() {
  const { points, winner, over, lines } = game.score;
  document.querySelectorAll("[data-points]").forEach((cell, side) => write(cell, points[side]));
  write(byId("stage"), over ? "The battle is over" : "If it ended now");
  write(byId("verdict"), tables.verdicts[winner]);
  write(byId("result"), `${tables.verdicts[winner]}, ${Math.max(...points)} to ${Math.min(...points)}`);
  byId("so-far").hidden = Boolean(over);
  byId("companion").classList.toggle("over", Boolean(over));
  const rows = lines.map(([side, gain, why]) =>
    element("tr", {}, element("td", {}, side), element("td", {}, why), element("td", { class: "number" }, String(gain))),
  );
  byId("lines").tBodies[0].replaceChildren(...rows);
  byId("lines").hidden = rows.length === 0;
  if (!byId("report")) return;
  const tally = tables.places.map((name, place) => [`tally.${name}`, game.now.counts[place]]);
  byId("report").hash = new URLSearchParams([["mission", tables.mission], ...tally]);
}

function showReserves() {
  const { turn, waiting, bank, rolls, early = [] } = game.now;
  if (byId("queued")) {
    const { arriving } = game;
    write(byId("waiting"), waiting);
    write(byId("arriving"), arriving === 1 ? "1 platoon arrives" : `${arriving || "No"} platoons arrive`);
  }
  if (!byId("banked")) return;
  write(byId("bank"), bank === 1 ? "1 arrival" : `${bank} arrivals`);
  showRolls(byId("rolls"), rolls);
  if (!byId("before")) return;
  byId("before").hidden = turn > 1;
  showRolls(byId("early"), early);
}

function showRolls(list, rolls) {
  if (list.dataset.shown === String(rolls)) return;
  list.dataset.shown = rolls;
  const items = rolls.map((roll) => {
    const [name, where] = tables.entries[roll];
    return element("li", {}, element("b", { class: "die" }, roll), element("p", {}, element("strong", {}, name), " ", where));
  });
  list.replaceChildren(...items);
}

function show() {
  write(byId("turn"), game.now.turn);
  showPieces();
  showScore();
  showReserves();
  for (const [button, canAct] of controls) button.setAttribute("aria-disabled", !canAct());
}

function mover(button, from, to) {
  control(button, () => game.move(from, to), () => game.now.counts[from] > 0);
}

function stepper(button, step) {
  const next = () => game.now.waiting + step;
  control(button, () => game.setWaiting(next()), () => next() in tables.arrivals);
}

tables.sources.forEach((source, place) => {
  mover(places[place].querySelector("[data-forward]"), source, place);
  mover(places[place].querySelector("[data-back]"), place, source);
});
stepper(byId("fewer"), -1);
stepper(byId("more"), 1);
for (const button of document.querySelectorAll("[data-dice]")) {
  const dice = Number(button.dataset.dice);
  control(button, () => game.roll(dice), () => game.now.rolls.length === 0 && dice <= game.now.bank);
}
control(byId("roll-early"), () => game.rollEarly(), () => !game.now.early);
control(byId("next-turn"), () => game.nextTurn());
control(byId("undo"), () => game.undo(), () => game.canUndo);
control(byId("restart"), () => game.restart());

// A second tab would otherwise save its older game over this one.
addEventListener("storage", (event) => {
  if (event.key !== storageKey) return;
  game = load();
  show();
});

if (!canStore) warnUnkept();
show();
byId("companion").hidden = false;
