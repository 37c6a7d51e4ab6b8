// Short ways to find and make elements. A string among the children stays text.

export const byId = (id) => document.getElementById(id);

function filled(made, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) setAttribute(made, name, value);
  made.append(...children.filter(Boolean));
  return made;
}

/** Null and undefined remove the attribute. */
export function setAttribute(target, name, value) {
  if (value == null) target.removeAttribute(name);
  else target.setAttribute(name, value);
}

export function element(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

export function shape(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** `attributes` are the button's, and `act` is called on a click. */
export function button(attributes, act, ...children) {
  const made = element("button", { type: "button", ...attributes }, ...children);
  made.addEventListener("click", act);
  return made;
}
