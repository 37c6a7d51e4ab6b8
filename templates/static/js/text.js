// Small pieces of wording.

const LIST = new Intl.ListFormat("en-GB");

export const listed = (words) => LIST.format(words);

/** The order of names, in which A2 comes before A10. */
export const byName = new Intl.Collator("en", { numeric: true }).compare;

/** Options, as `[value, label]`, by their labels. */
export const alphabetical = (options) => options.toSorted((one, other) => byName(one[1], other[1]));

export function counted(count, one, many = `${one}s`) {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}

export function sentence(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Anything that is not a date is left as it is. */
export function longDate(day) {
  const date = new Date(`${day}T00:00Z`);
  if (Number.isNaN(date.getTime()) || date.toISOString().slice(0, 10) !== day) return day;
  return date.toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" });
}
