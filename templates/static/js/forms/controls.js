// Moves values between a form's controls, URLSearchParams and a record.

import { element } from "../elements.js";

const DROPPED = /[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff\u202a-\u202e\u2066-\u2069\p{Cs}]/gu;
const isTick = (control) => control.type === "checkbox" || control.type === "radio";

/** Typed text as the ledger would keep it. */
export function tidy(text) {
  return text.replace(DROPPED, "").normalize("NFC").trim();
}

export function inUse(form) {
  return [...form.querySelectorAll("[name]:enabled")];
}

function valueOf(control) {
  const text = tidy(control.value);
  if (text === "" || (isTick(control) && !control.checked)) return undefined;
  if (control.type === "number" || control.dataset.type === "number") return Number(text);
  return control.dataset.type === "boolean" ? text === "true" : text;
}

/** What is filled in, nested at the dot in each name. Empty controls are left out. */
export function readValues(form) {
  const values = {};
  for (const control of inUse(form)) {
    const value = valueOf(control);
    if (value === undefined) continue;
    const [name, inner] = control.name.split(/\.(.*)/s);
    const [table, key] = inner ? [(values[name] ??= {}), inner] : [values, name];
    if (control.closest("[data-repeat]") || "list" in control.dataset) {
      (table[key] ??= []).push(value);
    } else {
      table[key] = value;
    }
  }
  return values;
}

export function toParams(form) {
  const params = new URLSearchParams();
  for (const control of inUse(form)) {
    if (control.type === "radio" && !control.checked) continue;
    params.append(control.name, isTick(control) && !control.checked ? "" : (control.dataset.wanted ?? control.value));
  }
  return params;
}

/** Add an empty control to a list, unless it is full. */
export function addRow(list) {
  const rows = list.querySelectorAll(".row");
  if (rows.length >= Number(list.dataset.repeat)) return null;
  const row = rows[0].cloneNode(true);
  const control = row.querySelector("[name]");
  row.replaceChildren(control);
  row.classList.add("added");
  Object.assign(control, { value: "", required: false, hidden: false });
  control.removeAttribute("id");
  control.setAttribute("aria-label", `${list.querySelector("label").textContent} ${rows.length + 1}`);
  rows[rows.length - 1].after(row);
  return row;
}

export function fill(form, params) {
  for (const list of form.querySelectorAll("[data-repeat]")) {
    const wanted = params.getAll(list.querySelector("[name]").name).length;
    while (list.querySelectorAll(".row").length < wanted && addRow(list));
  }
  for (const control of form.querySelectorAll("[name]")) {
    if (!params.has(control.name)) continue;
    const given = params.getAll(control.name);
    const rows = [...(control.closest("[data-repeat]")?.querySelectorAll("[name]") ?? [control])];
    if (isTick(control)) control.checked = given.includes(control.value);
    else control.value = given[rows.indexOf(control)] ?? "";
    // The option may not be offered until the controls that it depends on are filled.
    if (control.type === "select-one" && control.selectedIndex < 0) {
      [control.dataset.wanted, control.selectedIndex] = [given[0], 0];
    }
  }
}

/** Show each `fieldset[data-when]` whose conditions all hold: `a=x|y`, `a` or `!a`. */
export function showWhatApplies(form) {
  for (const section of form.querySelectorAll("[data-when]")) {
    const given = new FormData(form);
    const holds = (condition) => {
      const [, not, name, choices] = condition.match(/^(!?)([^=]+)(?:=(.*))?$/);
      const found = given.getAll(name).some((v) => (choices ? choices.split("|").includes(v) : v));
      return not ? !found : found;
    };
    show(section, section.dataset.when.split(" ").every(holds));
  }
}

/** A hidden fieldset is also left out of the record. */
export function show(fieldset, shown) {
  fieldset.hidden = fieldset.disabled = !shown;
}

const offered = new WeakMap();

/** Give a select its options, as `[value, label, group]`, keeping its choice if it still can. */
export function setOptions(select, options, prompt = "Choose…") {
  const wanted = select.dataset.wanted ?? select.value;
  const signature = JSON.stringify([prompt, options]);
  if (offered.get(select) !== signature) {
    offered.set(select, signature);
    select.replaceChildren(new Option(prompt, ""));
    const groups = new Map();
    for (const [value, label, group] of options) {
      if (group && !groups.has(group)) {
        groups.set(group, select.appendChild(element("optgroup", { label: group })));
      }
      (groups.get(group) ?? select).append(new Option(label, value));
    }
  }
  select.value = options.some(([value]) => String(value) === wanted) ? wanted : "";
  delete select.dataset.wanted;
}
