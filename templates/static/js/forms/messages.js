// Shows what is wrong, or worth knowing, under the control that it is about.

import { element } from "../elements.js";
import { inUse, tidy } from "./controls.js";
import { Findings } from "./findings.js";

/** Findings that a form shows. */
export class Messages extends Findings {
  constructor(form) {
    super();
    this.form = form;
  }

  add({ about, text, level }) {
    const named = (control) => control.name === about || control.name.startsWith(`${about}.`);
    const control = typeof about === "string" ? inUse(this.form).find(named) : about;
    const place = control?.closest(".field") ?? this.form.querySelector(".finish");
    if (!this.list.some((said) => said.place === place && said.level === "fault")) {
      super.add({ control, place, text, level });
    }
  }

  /** What the controls' own attributes rule out. */
  checkControls() {
    for (const control of inUse(this.form)) {
      const { validity, required, type, value, title } = control;
      if (validity.badInput) this.fault(control, control.validationMessage);
      else if (validity.valueMissing || (required && !tidy(value))) {
        const isChoice = type === "radio" || type === "select-one" || control.hidden;
        const ask = type === "checkbox" ? "Tick this to go on." : "Fill this in.";
        this.fault(control, isChoice ? "Choose one." : ask);
      } else if (control.maxLength > 0 && [...value].length > control.maxLength) {
        this.fault(control, `Keep this to ${control.maxLength} characters.`);
      } else if (!validity.valid) {
        this.fault(control, (validity.patternMismatch && title) || control.validationMessage);
      }
    }
  }

  /** Faults wait until the first try at sending, so that a new form does not scold. */
  show(withFaults) {
    for (const old of this.form.querySelectorAll(".said")) old.remove();
    for (const control of this.form.querySelectorAll("[aria-invalid]")) {
      for (const name of ["aria-invalid", "aria-describedby"]) control.removeAttribute(name);
    }
    this.of("fault", "hold", "warning").forEach(({ control, place, text, level }, number) => {
      if (level === "fault" && !withFaults) return;
      const id = `said-${number}`;
      // What is said of a date is too long for half a phone.
      const wider = control?.matches("[data-default]") && place.closest(".pair");
      (wider || place).append(element("p", { id, class: `said ${level}` }, text));
      if (level !== "fault" || !control) return;
      seenAs(control).setAttribute("aria-invalid", "true");
      seenAs(control).setAttribute("aria-describedby", id);
      control.closest("details")?.setAttribute("open", "");
    });
  }

  goToFirstFault() {
    const place = this.form.querySelector(".said.fault").parentElement;
    place.querySelector("[aria-invalid]")?.focus({ preventScroll: true });
    place.scrollIntoView({ block: "center" });
  }
}

/** A control may be hidden behind its menu. */
function seenAs(control) {
  return (control.hidden && control.previousElementSibling) || control;
}
