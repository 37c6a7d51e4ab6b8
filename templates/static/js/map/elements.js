// Short ways to make elements. A string among the children stays text.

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

export function numbers(text) {
  return text.split(" ").map(Number);
}
