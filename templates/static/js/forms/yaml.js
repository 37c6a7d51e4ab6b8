// Writes a record as YAML that the ledger reads back exactly.

const PLAIN = /^\p{L}(?: ?[\p{L}\p{Nd}_.'/-])*$/u;
const YAML_WORD = /^(null|true|false|yes|no|on|off|y|n)$/i;
// A mark straight after an escape would fuse with its last letter when the file is normalised.
const ESCAPED = /(?:["\\\p{C}]|(?! )\p{Z})\p{M}*/gu;
const UNFIT_FOR_A_BLOCK = /(?![ \n])[\p{C}\p{Z}]/u;
const SHORT_ESCAPES = { '"': '\\"', "\\": "\\\\", "\n": "\\n", "\t": "\\t" };
const FIGURES = /^\d+(-\d\d-\d\d(T\d\d:\d\d:\d\dZ)?|\.\d\d?)?$/;
const KEYS_OF_FIGURES = new Set(["date", "declared", "last_day", "amount", "written"]);
const LINE_WIDTH = 100;

function escaped(character) {
  const point = character.codePointAt(0);
  const [letter, digits] = point > 0xffff ? ["U", 8] : ["u", 4];
  return SHORT_ESCAPES[character] ?? `\\${letter}${point.toString(16).padStart(digits, "0")}`;
}

function scalar(value) {
  if (typeof value !== "string") return String(value);
  if (PLAIN.test(value) && !YAML_WORD.test(value)) return value;
  return `"${value.replace(ESCAPED, (found) => [...found].map(escaped).join(""))}"`;
}

/** A table's entries. A Map keeps its order even where a name looks like a number. */
export function entriesOf(table) {
  return table instanceof Map ? [...table] : Object.entries(table);
}

export function isTable(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function inline(value) {
  if (Array.isArray(value)) return `[${value.map(inline).join(", ")}]`;
  if (!isTable(value)) return scalar(value);
  return `{${entriesOf(value).map(([name, item]) => `${scalar(name)}: ${inline(item)}`).join(", ")}}`;
}

function entry(name, value) {
  if (typeof value === "string") {
    if (KEYS_OF_FIGURES.has(name) && FIGURES.test(value)) return `${name}: ${value}\n`;
    if (value.includes("\n") && value === value.trim() && !UNFIT_FOR_A_BLOCK.test(value)) {
      return `${name}: |\n${value.replace(/^(?=.)/gm, "  ")}\n`;
    }
  }
  const line = `${name}: ${inline(value)}\n`;
  if ([...line].length <= LINE_WIDTH || typeof value !== "object") return line;
  const rows = Array.isArray(value)
    ? value.map((item) => `- ${inline(item)}`)
    : entriesOf(value).map(([inner, item]) => `${scalar(inner)}: ${inline(item)}`);
  return `${name}:\n${rows.map((row) => `  ${row}\n`).join("")}`;
}

/** The file's text, with the keys in the order given. The keys must be the ledger's own. */
export function recordText(record) {
  return Object.entries(record).map(([name, value]) => entry(name, value)).join("");
}
