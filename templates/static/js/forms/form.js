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
//        data: "series",                     // data/series.json, passed on as `data`
//        prefill(params, context) {},        // adjust the URLSearchParams of a link
//        arrange(values, context) {},        // offer options and show notes; see controls.js
//        record: (values, context) => values, // reshape what was filled in
//        check(record, say, context) {},     // say.fault("buy", "…") or say.warn("buy", "…")
//        name: (record) => [record.player],  // words for the file's name
//      });
//
//    Each is optional. `context` is `{ form, campaign, data, values }`. The hooks run after every
//    change, so any value may be missing. Set `record.kind` to override the form's own kind.
//
// The kit does the rest: required fields, dates, the roster, photo links, the draft, prefilling
// from the fragment, the file's name, and the ways to send it.

import { loadCampaign, loadData, root } from "./campaign.js";
import { addRow, fill, readValues, showWhatApplies, toParams } from "./controls.js";
import { loadDraft, saveDraft } from "./draft.js";
import { ending, showEnding } from "./ending.js";
import { fileOf, inOrder, newToken, recordId } from "./files.js";
import { Messages } from "./messages.js";
import { checkPlayers, offerPlayers, offeredPlayers } from "./players.js";
import { checkRecord } from "./record-checks.js";

class RecordForm {
  constructor(form, hooks, campaign, data) {
    Object.assign(this, { form, hooks, campaign });
    this.context = { form, campaign, data, values: {} };
    this.players = offeredPlayers(campaign, form);
  }

  start() {
    const { form } = this;
    const draft = loadDraft();
    form.hidden = false;
    this.clear();
    if (!this.prefill() && draft) {
      if (draft.sent) this.offer("sent", () => this.restore(draft));
      else this.restore(draft);
    }
    addEventListener("hashchange", () => this.prefill());
    form.addEventListener("input", () => this.changed());
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.finish();
    });
    form.addEventListener("click", ({ target }) => {
      if (!target.matches("[data-add]")) return;
      const row = addRow(target.closest("[data-repeat]"));
      this.changed();
      row?.firstElementChild.focus();
    });
    ending.addEventListener("click", ({ target }) => {
      if (!target.closest(".button, button")) return;
      this.sent = true;
      this.save();
    });
  }

  clear() {
    const { form, campaign } = this;
    form.reset();
    for (const row of form.querySelectorAll(".row + .row")) row.remove();
    for (const input of form.querySelectorAll("[data-default]")) {
      input.value = campaign[input.dataset.default]();
    }
    Object.assign(this, { token: newToken(), tried: false, sent: false });
    ending.hidden = true;
    this.offer(null);
    this.refresh();
  }

  /** Returns whether the fragment had anything to fill in. */
  prefill() {
    if (!location.hash.includes("=")) return false;
    const params = new URLSearchParams(location.hash.slice(1));
    this.clear();
    this.hooks.prefill?.(params, this.context);
    this.fillIn(params);
    this.save();
    // From here on a reload brings back the draft, with whatever has been changed.
    history.replaceState(null, "", location.pathname + location.search);
    // Only this site's own links may skip ahead to the commit.
    if (params.has("_finish") && document.referrer.startsWith(root)) this.finish();
    return true;
  }

  restore(draft) {
    this.token = draft.token;
    this.fillIn(new URLSearchParams(draft.params));
    this.offer("draft", () => {
      saveDraft(null);
      this.clear();
      this.form.querySelector("select, input").focus();
    });
  }

  fillIn(params) {
    fill(this.form, params);
    this.refresh();
    for (const fold of this.form.querySelectorAll("details")) {
      const used = (c) => (c.matches("[type=checkbox], [type=radio]") ? c.checked && !c.defaultChecked : true);
      fold.open ||= [...fold.querySelectorAll("[name]:enabled")].some((c) => c.value && used(c));
    }
  }

  offer(name, act) {
    for (const notice of this.form.querySelectorAll("[data-offer]")) {
      notice.hidden = notice.dataset.offer !== name;
      notice.querySelector("button").onclick = act;
    }
  }

  save() {
    saveDraft({ params: String(toParams(this.form)), token: this.token, sent: this.sent });
  }

  changed() {
    // A record that differs from one already sent must not take its name.
    [this.sent, this.token] = [false, newToken()];
    ending.hidden = this.form.querySelector("[data-offer=sent]").hidden = true;
    this.refresh();
    this.save();
  }

  refresh() {
    const { form, hooks, campaign, context } = this;
    showWhatApplies(form);
    hooks.arrange?.((context.values = readValues(form)), context);
    showWhatApplies(form);
    offerPlayers(form, campaign, this.players);
    context.values = readValues(form);
    const shaped = hooks.record?.(readValues(form), context) ?? context.values;
    const record = inOrder(shaped.kind ?? form.dataset.kind, shaped, campaign);
    const say = new Messages(form);
    say.checkControls();
    checkPlayers(form, campaign, record.date ?? campaign.today(), say);
    checkRecord(record, campaign, say);
    hooks.check?.(record, say, context);
    say.show(this.tried);
    return { record, say };
  }

  async finish() {
    this.tried = true;
    const { record, say } = this.refresh();
    if (say.faults.length) return say.goToFirstFault();
    const words = this.hooks.name?.(record, this.context) ?? [record.kind];
    await showEnding(fileOf(recordId(record, words, this.token), record), this.campaign);
    ending.focus({ preventScroll: true });
    ending.scrollIntoView();
  }
}

/** Resolves to whether the page has a form, and it could start. */
export async function recordForm(hooks = {}) {
  const form = document.querySelector("form[data-kind]");
  if (!form) return false;
  const loaded = await Promise.all([loadCampaign(), hooks.data && loadData(hooks.data)]).catch(() => null);
  if (loaded) new RecordForm(form, hooks, ...loaded).start();
  else document.querySelector("#unloaded").hidden = false;
  return Boolean(loaded);
}
