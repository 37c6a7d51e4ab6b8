// desk/pairings/
//
// The build makes the proposals. `_seats` holds a round's number, then its owners as swapped.

import { button, element } from "../elements.js";
import { counted, listed, longDate } from "../text.js";
import { deskForm, otherSeason } from "./effect.js";

const roundOf = ({ round }, data) => data.rounds.find(({ number }) => number === round);
const keyOf = (ids) => [...ids].sort().join(" ");

/** Two seats to a table. A last one alone is the bye. */
const tablesOf = (seats) => seats.flatMap((_, n) => (n % 2 ? [] : [seats.slice(n, n + 2)]));

function seatsOf(values, data) {
  const proposed = roundOf(values, data)?.seats ?? [];
  const [round, ...swapped] = values._seats?.split(" ") ?? [];
  return Number(round) === values.round && keyOf(swapped) === keyOf(proposed) ? swapped : proposed;
}

function seat(form, seats) {
  form.elements._seats.value = seats.join(" ");
  form.elements._seats.dispatchEvent(new Event("input", { bubbles: true }));
}

function tap(second, { form, values, data }) {
  const [first, status] = [form.querySelector("#tables [aria-pressed=true]"), form.querySelector("#swapping")];
  if (!first || first === second) return second.setAttribute("aria-pressed", !first);
  const other = new Map([[first.value, second.value], [second.value, first.value]]);
  seat(form, [values.round, ...seatsOf(values, data).map((id) => other.get(id) ?? id)]);
  status.textContent = `${first.firstChild.data} and ${second.firstChild.data} have changed places.`;
  [...form.querySelectorAll("#tables button")].find(({ value }) => value === first.value).focus();
}

function arrange(values, context) {
  const { form, data } = context;
  const [round, seats, list] = [roundOf(values, data), seatsOf(values, data), form.querySelector("#tables")];
  const shown = [values.round, ...seats].join(" ");
  if (!round || list.dataset.shown === shown) return;
  list.dataset.shown = shown;
  const row = (ids) => {
    const isPlayed = round.played.some((pair) => keyOf(pair) === keyOf(ids));
    const [one, two] = ids.map((id) => {
      const { name, rank } = data.owners.find((owner) => owner.id === id);
      const attributes = { class: "quiet", value: id, disabled: isPlayed ? "" : null, "aria-pressed": false };
      return button(attributes, ({ currentTarget }) => tap(currentTarget, context), name, " ", element("small", {}, rank));
    });
    const times = round.met[keyOf(ids)];
    const remark = isPlayed ? "Played already" : times ? (two ? "A rematch" : `After ${counted(times, "other bye")}`) : "";
    return element("li", {}, one, element("span", {}, two ? "v" : ""), two ?? element("span", {}, "Has the bye"), element("small", {}, remark));
  };
  list.replaceChildren(...tablesOf(seats).map(row));
  Object.assign(form.querySelector("#unswap"), { hidden: String(seats) === String(round.seats), onclick: () => seat(form, []) });
}

function record(values, { data }) {
  const written = (id) => data.owners.find((owner) => owner.id === id).written;
  const tables = tablesOf(seatsOf(values, data).map(written));
  return { ...values, pairs: tables.filter(([, two]) => two), byes: tables.find(([, two]) => !two) };
}

/** The owner that a record's word names, if the site has one. */
function ownerOf(word, { campaign, data }) {
  const id = campaign.playersOwn ? campaign.player(word)?.slug : word;
  return data.owners.find((owner) => owner.id === id);
}

function check(pairings, say, context) {
  const { pairs, byes = [], date } = pairings;
  const round = roundOf(pairings, context.data);
  const owners = [...pairs.flat(), ...byes].map((word) => ownerOf(word, context)?.id);
  if (owners.includes(undefined) || new Set(owners).size < owners.length || pairs.some((pair) => pair.length !== 2)) {
    return say.fault(null, "These pairings do not fit the roster. Make them again at the desk.");
  }
  if (!round) return pairings.round && say.warn(null, `The desk does not offer round ${pairings.round} today. Check that it is meant.`);
  if (date > round.ends) say.fault("date", `Round ${round.number} ends on ${longDate(round.ends)}. Choose that day or an earlier one.`);
  else if (date && otherSeason(pairings, context)) say.fault("date", "That day is in another season.");
  else if (date < round.onFile.at(-1)) say.fault("date", `The pairings of ${longDate(round.onFile.at(-1))} would replace these. Choose that day or a later one.`);
  const late = context.campaign.players.find(({ slug, joined }) => context.campaign.playersOwn && owners.includes(slug) && date < joined);
  if (late) say.fault("date", `${late.name} joined on ${longDate(late.joined)}. Choose that day or a later one.`);
  const tables = tablesOf(owners).map(keyOf);
  if (round.played.some((pair) => !tables.includes(keyOf(pair)))) say.warn(null, "These leave out a fixture that has been played. That game still counts.");
  const rematches = (keys) => keys.filter((key) => key.includes(" ") && round.met[key]).length;
  const avoidable = rematches(tables) - rematches(tablesOf(round.seats).map(keyOf));
  if (avoidable > 0) say.warn(null, `These have ${avoidable === 1 ? "a rematch" : `${avoidable} rematches`} more than the proposal.`);
}

function* effect(pairings, context) {
  const { pairs, byes = [], date } = pairings;
  const round = roundOf(pairings, context.data);
  if (!round) return;
  const name = (word) => ownerOf(word, context)?.name ?? word;
  yield `From ${longDate(date)}, the site shows ${counted(pairs.length, "fixture")} for round ${round.number}, which runs from ${longDate(round.starts)} to ${longDate(round.ends)}`;
  if (byes.length) yield `${listed(byes.map(name))} ${byes.length > 1 ? "have" : "has"} a bye`;
  if (round.onFile.length) yield `They replace the pairings of ${longDate(round.onFile.at(-1))}`;
  yield "They stay as they are if a result is corrected, or someone joins late";
}

export default deskForm({
  data: "desk/pairings",
  about: (values, { data }) => (values._seats ? `round ${values.round}, among ${keyOf(roundOf(values, data)?.seats ?? [])}` : ""),
  arrange,
  record,
  check,
  effect,
  name: ({ round }) => ["pairings", round],
});
