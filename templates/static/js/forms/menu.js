// A menu of likely values in front of a text control, which shows only for a value not on it.

import { element } from "../elements.js";
import { setOptions } from "./controls.js";

// No text control can hold this.
const OTHER = "\n";

function addMenu(input) {
  const label = input.getAttribute("aria-label") ?? input.labels[0].textContent;
  const menu = element("select");
  menu.setAttribute("aria-label", label);
  input.setAttribute("aria-label", `${label}, typed`);
  menu.addEventListener("input", () => {
    input.hidden = menu.value !== OTHER;
    input.value = input.hidden ? menu.value : "";
    if (!input.hidden) input.focus();
  });
  input.before(menu);
  return menu;
}

/** The control must be one of the `rows` of parts/form.html. `chosen` is what its text means. */
export function offerMenu(input, options, { prompt, other, chosen = input.value }) {
  const menu = input.previousElementSibling ?? addMenu(input);
  const beingTyped = menu.value === OTHER && (input.value === "" || document.activeElement === input);
  setOptions(menu, [...options, [OTHER, other]], prompt);
  const listed = chosen === "" || options.some(([value]) => value === chosen);
  menu.value = listed && !beingTyped ? chosen : OTHER;
  input.hidden = menu.value !== OTHER;
}
