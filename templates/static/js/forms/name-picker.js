// Names to tap under a control that names a player. Typing in the control searches them.

import { button, element } from "../elements.js";
import { foldLoosely } from "./names.js";

const SHOWN = 6;

function choose(input, name) {
  input.value = name;
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

export const nameButton = (name, act) => button({ class: "quiet" }, act, name);

function addPicker(input) {
  const label = input.getAttribute("aria-label") ?? input.labels[0].textContent;
  const names = element("div", { class: "names", role: "group", "aria-label": `Names for ${label}` });
  const clear = () => {
    choose(input, "");
    (names.firstElementChild ?? input).focus();
  };
  input.after(button({ class: "clear quiet", "aria-label": `Change ${label}` }, clear, "×"), names);
}

/** `players` come likeliest first. They are put away once the control is `settled` on one. */
export function offerNames(input, players, settled) {
  if (!input.parentElement.querySelector(".names")) addPicker(input);
  const [clear, names] = [".clear", ".names"].map((part) => input.parentElement.querySelector(part));
  const typed = foldLoosely(input.value);
  const place = ({ name, aka = [] }) => {
    const places = [name, ...aka].map((each) => foldLoosely(each).indexOf(typed));
    return places.includes(0) ? 0 : places.some((at) => at > 0) ? 1 : -1;
  };
  const found = settled ? [] : typed ? [0, 1].flatMap((at) => players.filter((p) => place(p) === at)) : players;
  const shown = found.slice(0, SHOWN).map(({ name }) => name);
  clear.hidden = !input.value;
  // Buttons that stay the same stay in place, under the finger or the focus.
  if (String(shown) === String([...names.children].map(({ textContent }) => textContent))) return;
  const pick = (name) => () => {
    choose(input, name);
    clear.focus({ preventScroll: true });
  };
  names.replaceChildren(...shown.map((name) => nameButton(name, pick(name))));
}
