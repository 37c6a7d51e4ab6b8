// Makes each heading of a table[data-sortable] a button that sorts by its column.

import { byName } from "./text.js";

function compare(one, other) {
  const [a, b] = [one, other].map((text) => parseFloat(text.replace("−", "-")));
  return a - b || byName(one, other);
}

function sortBy(table, heading) {
  const before = heading.getAttribute("aria-sort");
  const descending = before ? before === "ascending" : "mostFirst" in heading.dataset;
  for (const other of table.tHead.rows[0].cells) other.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", descending ? "descending" : "ascending");
  const text = (row) => row.cells[heading.cellIndex].textContent.trim();
  const rows = [...table.tBodies[0].rows];
  rows.sort((a, b) => (descending ? -1 : 1) * compare(text(a), text(b)));
  table.tBodies[0].append(...rows);
}

for (const table of document.querySelectorAll("table[data-sortable]")) {
  for (const heading of table.tHead.rows[0].cells) {
    const button = document.createElement("button");
    button.append(...heading.childNodes);
    button.addEventListener("click", () => sortBy(table, heading));
    heading.append(button);
  }
}
