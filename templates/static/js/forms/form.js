// Turns a form into a record, and the record into a file that is ready to send.
//
// To add a form:
//
// 1. Write its template with the macros of parts/form.html, and give its Layout the sheet
//    forms.css and a module of its own. Name each control after its key in the record, with a dot
//    for nesting (`tally.exited`). A name that starts with `_` only steers the form.
//
// 2. In that module, call
//
//      recordForm({
//        data: "series",                     // data/series.json, passed on as `data`; or a loader
//        load(values, context) {},           // a promise of more data, while it is still to come
//        about: (values, context) => "scenario 2", // what a draft is about; see below
//        prefill(params, context) {},        // adjust the URLSearchParams of a link
//        build(values, context) {},          // add the controls that depend on other values
//        arrange(values, context) {},        // offer options and show notes; see controls.js
//        clockFits: (time, values, context) => true, // false leaves the time blank, unless typed
//        record: (values, context) => values, // reshape what was filled in
//        follows: (record, context) => [],   // records, as { id }, whose ids must sort before its own
//        check(record, say, context) {},     // say.fault("buy", "…"), and the rest of findings.js
//        name: (record) => [record.player],  // words for the file's name
//        sent(record, context) {},           // once a way to send it is used
//      });
//
//    Each is optional. `context` is `{ form, campaign, data, values, id, token, refresh }`. The hooks
//    run after every change, so any value may be missing. Set `record.kind` to override the form's own kind.
//
// 3. List its `data` and `check` in report/send.js, which runs the check again, with no `form`, when
//    the organiser opens the record's link.
//
// The kit does the rest: required fields, dates, the roster, photo links, prefilling from the
// fragment, `written`, the file's name, the ways to send it, and the life cycle.
//
// The life cycle (draft.js)
//
//   new    Blank, or filled in from a link. Any other draft is kept, and offered above the form.
//   draft  From the first change. It comes back on a reload, or by the link that it began from.
//   sent   Once a way to send it is used. The next visit starts clean, and offers it back.
//
// `about` says in words what a draft's meaning rests on, beyond its controls. It is asked when the
// draft is saved, and again with the same values before it comes back. If the answers differ, the
// draft never fills the form: an unsent one is shown as text, until it is discarded.
//
// A page that is not a record form puts `{{ form.drafts() }}` in its template, and calls
//
//      const drafts = new Drafts({
//        read: () => work,        // what is on the page, as JSON; null if there is nothing to keep
//        write(work) {},          // put that back
//        clear() {},              // show new work
//        about: (work) => "…",    // optional, as above
//        title: (work) => "…",    // optional: a few words that tell one draft from another
//        text: (work) => "…",     // optional: what to show of a draft that cannot come back
//      });
//      drafts.open();
//
// then `drafts.changed()` after each change by the user, `drafts.sent()` once it is sent, and
// `drafts.begin()` to start on another. `stamped` in files.js gives its records their `written`.

import { ROOT } from "../site.js";
import { longDate } from "../text.js";
import { loadCampaign, loadFormData } from "./campaign.js";
import { addRow, fill, readValues, showWhatApplies, toParams } from "./controls.js";
import { Dating } from "./dating.js";
import { headline } from "./describe.js";
import { Drafts } from "./draft.js";
import { ending, onSent, showEnding } from "./ending.js";
import { fileOf, inOrder, newToken, recordId, stamped } from "./files.js";
import { fillMeIn, learnFrom, showIdentity } from "./identity.js";
import { Messages } from "./messages.js";
import { checkPlayers, namedPlayers, offerNewcomer, offerPlayers, offeredPlayers } from "./players.js";
import { checkRecord } from "./record-checks.js";

class RecordForm {
  constructor(form, hooks, campaign, data) {
    Object.assign(this, { form, hooks, campaign });
    this.context = { form, campaign, data, values: {}, refresh: () => this.refresh() };
    this.players = offeredPlayers(campaign, form);
    this.dating = new Dating(form, campaign);
    this.drafts = new Drafts(this);
  }

  start() {
    const { form, drafts } = this;
    form.hidden = false;
    if (!this.followLink()) drafts.open();
    addEventListener("hashchange", () => this.followLink());
    form.addEventListener("input", ({ target }) => this.changed(target));
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.finish();
    });
    form.addEventListener("click", ({ target }) => {
      if (!target.matches("[data-add]")) return;
      const row = addRow(target.closest("[data-repeat]"));
      this.changed(target);
      row?.firstElementChild.focus();
    });
    onSent(() => {
      drafts.sent();
      learnFrom(this.record, form, this.campaign);
      this.hooks.sent?.(this.record, this.context);
      this.putAway(true);
    });
    ending.querySelector("#another").addEventListener("click", () => {
      drafts.begin();
      this.goToTop();
    });
    ending.querySelector("#correct").addEventListener("click", () => {
      this.putAway(false);
      this.goToTop();
    });
  }

  /** Returns whether the fragment had anything to fill in. */
  followLink() {
    const link = location.hash.slice(1);
    if (!link.includes("=")) return false;
    this.drafts.open(link);
    // From here on a reload brings back the draft, with whatever has been changed.
    if (this.drafts.areKept) history.replaceState(null, "", location.pathname + location.search);
    scrollTo(0, 0);
    // Only this site's own links may skip ahead to the commit.
    if (new URLSearchParams(link).has("_finish") && document.referrer.startsWith(ROOT)) this.finish();
    return true;
  }

  read() {
    const { form, token, written, dating, context, record } = this;
    const title = [this.complete && headline(record, this.campaign), record.date && longDate(record.date)];
    return {
      params: String(toParams(form)),
      values: context.values,
      title: title.filter(Boolean).join(", "),
      dating: dating.state,
      token,
      written,
    };
  }

  write({ params, token, written, dating = { timeGiven: true } }) {
    this.#reset();
    Object.assign(this, { token, written });
    this.dating.state = dating;
    this.fillIn(new URLSearchParams(params));
  }

  #reset() {
    const { form, dating } = this;
    form.reset();
    for (const row of form.querySelectorAll(".row.added")) row.remove();
    dating.reset();
    Object.assign(this, { token: newToken(), written: undefined, tried: false });
    ending.hidden = true;
    this.putAway(false);
    this.refresh();
  }

  clear(link) {
    this.#reset();
    const params = new URLSearchParams(link);
    if (link) this.hooks.prefill?.(params, this.context);
    for (const name of params.keys()) this.dating.given(name);
    fill(this.form, params);
    fillMeIn(this.form, this.campaign);
    this.fillIn(params);
  }

  about({ values = {} }) {
    return this.hooks.about?.(values, this.context);
  }

  title({ title }) {
    return title;
  }

  text({ params }) {
    const filled = [...new URLSearchParams(params)].filter(([, value]) => value);
    return filled.map(([name, value]) => `${name.replace(/[._]/g, " ").trim()}: ${value}`).join("\n");
  }

  fillIn(params) {
    fill(this.form, params);
    this.hooks.build?.(readValues(this.form), this.context);
    fill(this.form, params);
    this.refresh();
    for (const fold of this.form.querySelectorAll("details")) {
      const used = (c) => (c.matches("[type=checkbox], [type=radio]") ? c.checked && !c.defaultChecked : true);
      fold.open ||= [...fold.querySelectorAll("[name]:enabled")].some((c) => c.value && used(c));
    }
  }

  /** A form that has been sent is out of reach, so that the next record cannot be typed over it. */
  putAway(away) {
    const before = ending.getBoundingClientRect().top;
    this.form.hidden = away;
    ending.querySelector("#once-sent").hidden = !away;
    ending.querySelector("#another").classList.toggle("quiet", !away);
    if (away) scrollBy({ top: ending.getBoundingClientRect().top - before, behavior: "instant" });
  }

  goToTop() {
    this.form.querySelector("#drafts").focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  changed(control) {
    const { dating, drafts } = this;
    // The page may have lain open since yesterday.
    if (drafts.isNew && control !== dating.date) dating.reset();
    dating.given(control.name);
    // A record that differs from one already sent must not take its name.
    this.token = newToken();
    ending.hidden = true;
    this.refresh();
    drafts.changed();
  }

  refresh() {
    const { form, hooks, campaign, context } = this;
    context.token = this.token;
    hooks.build?.(readValues(form), context);
    showWhatApplies(form);
    hooks.load?.(readValues(form), context)?.then(context.refresh);
    hooks.arrange?.((context.values = readValues(form)), context);
    showWhatApplies(form);
    offerPlayers(form, campaign, this.players);
    offerNewcomer(form, campaign);
    showIdentity(form, campaign, namedPlayers(form), context.refresh);
    this.dating.suggestTime((time) => hooks.clockFits?.(time, readValues(form), context) ?? true);
    context.values = readValues(form);
    const shaped = hooks.record?.(readValues(form), context) ?? context.values;
    const record = inOrder(shaped.kind ?? form.dataset.kind, shaped, campaign);
    const earlier = hooks.follows?.(record, context).map(({ id }) => id);
    context.id = recordId(record, hooks.name?.(record, context) ?? [record.kind], this.token, earlier);
    const say = new Messages(form);
    say.checkControls();
    checkPlayers(namedPlayers(form), record.date ?? campaign.today(), context.values._newcomer, campaign, say);
    checkRecord(record, campaign, say);
    this.dating.check(say);
    hooks.check?.(record, say, context);
    say.show(this.tried);
    Object.assign(this, { record, complete: !say.faults.length });
    return say;
  }

  async finish() {
    const { drafts, campaign, context } = this;
    this.tried = true;
    const say = this.refresh();
    if (say.faults.length) return say.goToFirstFault();
    // What is sent again is the same file, to the letter.
    const record = stamped(this.record, campaign, drafts.isSent ? this.written : undefined);
    this.written = record.written;
    if (!drafts.isSent && !drafts.isNew) drafts.changed();
    await showEnding({ ...fileOf(context.id, record), vouched: context.values }, campaign, say);
    ending.focus({ preventScroll: true });
    ending.scrollIntoView();
  }
}

/** Resolves to whether the page has a form, and it could start. */
export async function recordForm(hooks = {}) {
  const form = document.querySelector("form[data-kind]");
  if (!form) return false;
  const loaded = await Promise.all([loadCampaign(), loadFormData(hooks)]).catch(() => null);
  if (loaded) new RecordForm(form, hooks, ...loaded).start();
  else document.querySelector("#unloaded").hidden = false;
  return Boolean(loaded);
}
