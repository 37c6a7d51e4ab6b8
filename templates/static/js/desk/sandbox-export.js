// Turns the sandbox's changes into rulings, each a file to commit.

import { headline } from "../forms/describe.js";
import { downloadLink, fileOf, inOrder, newFileLink, newToken, recordId } from "../forms/files.js";
import { element } from "../forms/text.js";

function card(file, campaign) {
  const actions = element("p", { className: "actions" });
  const gitHub = campaign.repository && newFileLink(campaign, file);
  if (gitHub?.filled) {
    const link = { className: "button", href: gitHub.href, target: "_blank", rel: "noopener" };
    actions.append(element("a", link, "Commit on GitHub"));
  }
  downloadLink(actions.appendChild(element("a", { className: "button quiet" }, "Download")), file);
  return element(
    "div",
    { className: "sheet way" },
    element("h3", {}, headline(file.record, campaign)),
    element("p", { className: "hint" }, element("code", {}, file.path)),
    element("pre", { className: "post" }, file.text),
    actions,
  );
}

export function showRulings(changes, reason, campaign) {
  // Rulings of one minute apply in order of id, and a change of holder can wipe markers out.
  const stage = ({ holder, markers }) => (holder ? 0 : 1) + (markers === undefined ? 0 : 1);
  const common = { date: campaign.today(), time: campaign.now(), reason };
  const files = changes.map((change) => {
    const record = inOrder("ruling", { ...common, ...change }, campaign);
    return fileOf(recordId(record, ["sandbox", stage(change) + 1, change.sector], newToken()), record);
  });
  const section = document.querySelector("#rulings");
  section.lastElementChild.replaceChildren(...files.map((file) => card(file, campaign)));
  section.hidden = false;
  section.focus();
}
