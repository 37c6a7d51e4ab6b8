// Picks out this phone's player: their rows in a table, and their briefing on the front page.

import { me, rememberMe } from "./me.js";
import { ROOT, loadData } from "./site.js";
import { canStore } from "./stored.js";

function markRows() {
  const { slug, owner } = me() ?? {};
  for (const row of document.querySelectorAll("[data-who]")) {
    row.classList.toggle("mine", row.dataset.who.split(" ").some((who) => who === slug || who === owner));
  }
}

function offerToRemember(button) {
  const show = () => button.setAttribute("aria-pressed", me()?.slug === button.dataset.slug);
  button.addEventListener("click", () => {
    rememberMe(me()?.slug === button.dataset.slug ? {} : button.dataset);
    show();
    markRows();
  });
  addEventListener("pageshow", show);
  show();
  button.hidden = !canStore;
}

async function brief(panel) {
  const slug = me()?.slug;
  // With no connection, the page is still right without it.
  const everyone = slug && (await loadData("you").catch(() => null));
  const mine = everyone && Object.hasOwn(everyone, slug) ? everyone[slug] : null;
  panel.hidden = !mine;
  document.querySelector("#stranger")?.toggleAttribute("hidden", Boolean(mine));
  if (!mine) return;
  Object.assign(panel.querySelector("h2 a"), { href: ROOT + mine.page, textContent: mine.name });
  const figures = mine.figures.map(([label, value]) => {
    const figure = panel.querySelector("template").content.cloneNode(true);
    figure.querySelector("dt").textContent = label;
    figure.querySelector("dd").textContent = value;
    return figure;
  });
  panel.querySelector("dl").replaceChildren(...figures);
  Object.assign(panel.querySelector(".note"), { textContent: mine.note, hidden: !mine.note });
}

function refresh() {
  markRows();
  document.querySelectorAll("#you").forEach(brief);
}

document.querySelectorAll("button[data-slug]").forEach(offerToRemember);
// Going Back restores the page as it was, though the phone may have learnt who I am since.
addEventListener("pageshow", (event) => event.persisted && refresh());
refresh();
