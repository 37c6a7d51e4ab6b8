// A button with data-copy="id" copies that element's text. It is hidden until this runs.

function select(source) {
  source.closest("details")?.setAttribute("open", "");
  source.classList.remove("unseen");
  source.removeAttribute("aria-hidden");
  if (!source.setSelectionRange) return getSelection().selectAllChildren(source);
  // An iPhone ignores `select()`.
  source.focus();
  source.setSelectionRange(0, source.value.length);
}

async function copy(source) {
  try {
    await navigator.clipboard.writeText(source.value ?? source.textContent);
    return true;
  } catch {
    // The clipboard is closed to plain http, and to some apps' own browsers, which may still allow this.
    select(source);
    return document.execCommand("copy");
  }
}

for (const button of document.querySelectorAll("[data-copy]")) {
  const label = button.textContent;
  let timer;
  button.hidden = false;
  button.setAttribute("aria-live", "polite");
  button.addEventListener("click", async () => {
    const isCopied = await copy(document.getElementById(button.dataset.copy));
    button.textContent = isCopied ? "Copied" : "Not copied: copy the selected text";
    clearTimeout(timer);
    timer = setTimeout(() => (button.textContent = label), isCopied ? 2500 : 10_000);
  });
}
