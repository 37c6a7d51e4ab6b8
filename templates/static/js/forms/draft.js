// The life cycle of a page's work: new, then a draft, then sent. form.js says how to use it.

import { element } from "../elements.js";
import { canStore, store, stored } from "../stored.js";

// Every Pages site of one owner shares an origin, so the key is the page's whole path.
const KEY = `sitrep-draft:${location.pathname.replace(/index\.html$/, "")}`;
const UNKEPT = "This browser will not keep a draft, so send this before you leave the page.";

/** The drafts, while storage is refused or full. They then last as long as the page. */
let unstored = null;

/** The latest first. */
function kept() {
  const drafts = unstored ?? stored(KEY) ?? [];
  // A browser may hold one piece of work, bare, from an earlier release.
  return Array.isArray(drafts) ? drafts : [{ id: 0, work: drafts, sent: drafts.sent, touched: true }];
}

function keep(drafts) {
  unstored = store(KEY, drafts) ? null : structuredClone(drafts);
}

const isAtRisk = () => Boolean(unstored?.some(({ touched, sent }) => touched && !sent));

export class Drafts {
  #page;
  #notices = document.querySelector("#drafts");
  #unkept = element("p", { class: "notice alarm", role: "alert" }, UNKEPT);
  /** `link` is the fragment that it began from, and `touched` whether anything was added to that. */
  #current;

  constructor(page) {
    this.#page = page;
    // From the start where it is known, so that the form does not move under a finger.
    if (!canStore) this.#notices.before(this.#unkept);
    addEventListener("beforeunload", (event) => isAtRisk() && event.preventDefault());
  }

  /** Whether a reload would bring the work back. */
  get areKept() {
    return !unstored;
  }

  get isNew() {
    return !this.#current.touched && !this.#current.link;
  }

  get isSent() {
    return Boolean(this.#current.sent);
  }

  /** Shows the latest draft that fits, or else new work. With a link, only that link's own draft. */
  open(link) {
    const fitting = kept().filter((draft) => this.#fits(draft));
    const draft = link ? fitting.find((each) => each.link === link && each.touched) : fitting[0];
    if (draft && !draft.sent) this.#resume(draft, link);
    else this.begin(link);
  }

  /** Shows new work. What was on show is kept, and offered. */
  begin(link) {
    this.#current = { id: Math.random(), link };
    this.#page.clear(link);
    if (link) this.#save();
    this.#offer();
  }

  changed() {
    // What was sent stays as it was sent.
    if (this.isSent) this.#current = { id: Math.random() };
    this.#current.touched = true;
    this.#save();
  }

  sent() {
    Object.assign(this.#current, { touched: true, sent: true });
    this.#save();
    this.#notices.replaceChildren();
  }

  #fits({ work, about }) {
    return this.#page.about?.(work) === about;
  }

  #resume(draft, link) {
    this.#current = draft;
    this.#page.write(draft.work);
    this.#save();
    this.#offer();
    const startAgain = () => {
      if (!this.isSent) this.#discard(this.#current);
      this.begin(link);
    };
    this.#notices.prepend(this.#notice(draft.sent ? "resent" : "draft", draft, { again: startAgain }));
  }

  #save() {
    const work = this.#page.read();
    const draft = Object.assign(this.#current, { work, about: this.#page.about?.(work) });
    // Another tab may have saved since, so its work is read afresh. Of what was sent, the last is enough.
    const worthKeeping = ({ id, touched, sent }) => id !== draft.id && touched && !(sent && draft.sent);
    keep([...(work ? [draft] : []), ...kept().filter(worthKeeping)]);
    if (this.areKept) this.#unkept.remove();
    else if (!this.#unkept.isConnected) this.#notices.before(this.#unkept);
  }

  #discard({ id }) {
    keep(kept().filter((draft) => draft.id !== id));
  }

  #offer() {
    const others = kept().filter(({ id, touched }) => touched && id !== this.#current.id);
    const notices = others.flatMap((draft) => {
      const fits = this.#fits(draft);
      if (draft.sent && (!fits || this.#current.touched)) return [];
      const notice = this.#notice(draft.sent ? "sent" : fits ? "other" : "outdated", draft, {
        resume: () => this.#resume(draft),
        discard: () => {
          this.#discard(draft);
          notice.remove();
        },
      });
      return notice;
    });
    this.#notices.replaceChildren(...notices);
  }

  #notice(name, { work, about }, actions) {
    const { content } = document.querySelector("#draft-notices");
    const notice = content.querySelector(`[data-offer=${name}]`).cloneNode(true);
    const words = { about, title: this.#page.title?.(work), text: this.#page.text?.(work) };
    for (const part of notice.querySelectorAll("[data-words]")) {
      part.textContent = words[part.dataset.words] ?? "";
      part.hidden = !part.textContent;
    }
    for (const button of notice.querySelectorAll("button")) {
      button.addEventListener("click", () => {
        actions[button.value]();
        this.#notices.focus();
      });
    }
    return notice;
  }
}
