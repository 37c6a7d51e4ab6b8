// Repeats a raffle's draw on the spot, as rules/coins/raffle.py makes it. See parts/raffle_draw.html.

import { element } from "./elements.js";
import { tidy } from "./forms/controls.js";

/** The seed as the ledger reads it. */
export function seedIn(form) {
  return tidy(form.elements.seed.value).replace(/\p{White_Space}+/gu, " ");
}

async function hashed(text) {
  const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text)));
  return bytes.reduce((number, byte) => (number << 8n) + BigInt(byte), 0n);
}

/** Each prize with its `winner`, who is "" once the tickets run out. */
async function draw({ names, counts, prizes }, seed) {
  const [left, draws] = [[...counts], []];
  for (const [index, prize] of prizes.entries()) {
    const total = left.reduce((sum, count) => sum + count, 0);
    const ticket = total && Number((await hashed(`${seed}:${index + 1}`)) % BigInt(total));
    let passed = 0;
    const place = left.findIndex((count) => (passed += count) > ticket);
    draws.push({ prize, winner: names[place] ?? "", ticket, total });
    if (total) left[place] = 0;
  }
  return draws;
}

function row({ prize, winner, ticket, total }, index) {
  const how = winner && element("small", { class: "hint" }, ` ticket ${ticket} of 0–${total - 1}`);
  const who = element("b", { class: "wraps" }, winner || "No tickets left");
  return element("li", {}, element("i", {}, String(index + 1)), element("span", {}, prize, how), who);
}

function verdict(raffle, seed, draws) {
  if (!raffle.seed) return "These will be the winners, if the organiser files this seed.";
  if (seed !== raffle.seed) return "That is not this raffle's seed, so these are not its winners.";
  const agrees = draws.every(({ winner }, index) => winner === raffle.winners[index]);
  return `Drawn again on this device: ${agrees ? "the same winners" : "other winners. Tell the organiser"}.`;
}

for (const form of document.querySelectorAll(".raffle-draw")) {
  const raffle = JSON.parse(form.dataset.raffle);
  const [list, note] = form.querySelector("[role=status]").children;
  const show = (rows, text) => {
    list.replaceChildren(...rows);
    Object.assign(note, { textContent: text, hidden: !text });
  };
  form.addEventListener("input", () => show([], ""));
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const seed = seedIn(form);
    if (!seed) return show([], "Type the seed first.");
    if (!crypto.subtle) return show([], "A browser can draw only on a page whose address starts with https.");
    const draws = await draw(raffle, seed);
    show(draws.map(row), verdict(raffle, seed, draws));
  });
  form.hidden = false;
}
