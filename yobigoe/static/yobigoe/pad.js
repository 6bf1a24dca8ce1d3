// Opens a link marked data-pad in a dialog: a small form, or a sheet whose own links open here too.
(() => {
  const dialog = Object.assign(document.createElement("dialog"), { className: "pad-dialog" });
  document.body.append(dialog);
  let sheet = null; // the sheet beneath the form, when the dialog began with one
  let showing = null;
  let pending = null; // the newest request, whose answer alone is shown

  async function load(url, options) {
    if (pending?.options) return; // a second tap must not post again
    const request = (pending = { options });
    try {
      const response = await fetch(url, options);
      const page = new DOMParser().parseFromString(await response.text(), "text/html");
      if (request === pending) show(page.querySelector("[data-pad-content]"), response.url, Boolean(options));
    } catch {
      document.getElementById("offline")?.removeAttribute("hidden");
    } finally {
      if (request === pending) pending = null;
    }
  }

  function show(content, url, posted) {
    if (!content) return location.assign(url);
    const kind = content.dataset.padContent;
    if (kind === "sheet" && posted && !sheet) return dialog.close(); // the page follows by itself
    if (showing?.kind === "sheet") sheet.top = dialog.scrollTop;
    if (kind === "sheet") sheet ??= { url, top: 0 };
    showing = { kind, url };
    dialog.ariaLabel = content.querySelector("h1, h2").textContent;
    dialog.replaceChildren(content);
    if (!dialog.open) dialog.showModal();
    dialog.querySelector("[autofocus]")?.focus();
    dialog.scrollTop = kind === "sheet" ? sheet.top : 0;
  }

  function back() {
    if (sheet && showing.kind !== "sheet") load(sheet.url);
    else dialog.close();
  }

  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[data-pad], dialog [data-pad-back]");
    if (event.target === dialog) back();
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (link.matches("[data-pad]")) load(link.href);
    else back();
  });
  dialog.addEventListener("submit", (event) => {
    event.preventDefault();
    const body = new URLSearchParams(new FormData(event.target, event.submitter));
    load(event.target.getAttribute("action") ?? showing.url, { method: "POST", body });
  });
  dialog.addEventListener("close", () => {
    sheet = showing = pending = null;
    dialog.replaceChildren();
  });
  document.addEventListener("live:updated", () => showing?.kind === "sheet" && !pending && load(sheet.url));
})();
