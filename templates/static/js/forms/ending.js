// Fills in the `ending` of parts/form.html: the record in words, and the ways to send it.

import "../copy.js";
import { element } from "../elements.js";
import { facts, headline } from "./describe.js";
import { downloadLink, newFileLink } from "./files.js";
import { workedOut } from "./mission-score.js";
import { linkTo } from "./parcel.js";

const DISCORD_MESSAGE = 2000;

export const ending = document.querySelector("#ending");

function showOnly(name, shown) {
  for (const part of ending.querySelectorAll(`[data-if="${name}"]`)) part.hidden = !shown;
}

/** Calls back when the record leaves the page, by a button, a link's menu or a copied selection. */
export function onSent(act) {
  // With no connection GitHub cannot open, so the record stays a draft.
  const sends = (way) => way && (navigator.onLine || way.id !== "github");
  for (const type of ["click", "auxclick", "contextmenu"]) {
    ending.addEventListener(type, ({ target }) => sends(target.closest(".way :is(.button, button)")) && act());
  }
  ending.addEventListener("copy", act);
}

function previewLine({ text, figures, reasons }) {
  const line = element("li", {}, text, ...reasons.map((reason) => element("small", {}, reason)));
  Object.assign(line.dataset, figures);
  return line;
}

function connectionDoubts() {
  const isSavedCopy = document.querySelector("#edition time");
  return [
    isSavedCopy && "This was checked against a saved copy of the site, which may have changed since.",
    (isSavedCopy || !navigator.onLine) && "It reaches nobody until you have a connection.",
  ].flatMap((text) => (text ? { text, level: "warning" } : []));
}

/** `verdict` is ready, doubtful, refused or merged. */
export async function showEnding(file, campaign, say, verdict = "ready") {
  const part = (id) => ending.querySelector(`#${id}`);
  const { winner, ...result } = await workedOut(file.record);
  part("headline").textContent = headline({ winner, ...file.record }, campaign);
  part("facts").replaceChildren(...facts({ ...result, ...file.record }, campaign));
  ending.dataset.verdict = verdict;
  for (const kicker of ending.querySelectorAll(".kicker")) kicker.hidden = kicker.dataset.for !== verdict;
  const doubt = ({ text, level }) => element("p", { class: `said ${level}` }, text);
  part("doubts").replaceChildren(...[...say.of("fault", "hold", "warning"), ...connectionDoubts()].map(doubt));
  part("preview").replaceChildren(...(say.faults.length ? [] : say.of("preview").map(previewLine)));
  part("file-path").textContent = file.path;
  part("file-text").textContent = file.text;
  downloadLink(part("download"), file);
  if (campaign.repository) {
    const { href, filled } = newFileLink(campaign, file);
    part("github").href = href;
    showOnly("too-long-for-github", !filled);
  }
  if (part("link")) {
    const link = (part("link").value = linkTo(file));
    showOnly("fits-discord", link.length <= DISCORD_MESSAGE);
    showOnly("too-long-for-discord", link.length > DISCORD_MESSAGE);
  }
  ending.hidden = false;
}
