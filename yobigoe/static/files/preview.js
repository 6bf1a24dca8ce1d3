// A choice in the preview has the file read again, and the page comes back where it was.
const KEY = "import-preview";
const grids = () => [...document.querySelectorAll(".import-preview .tab")];

document.addEventListener("change", ({ target }) => {
  if (!target.matches(".import-preview select")) return;
  const tabs = grids().map((tab) => [tab.open, tab.querySelector(".file-grid").scrollLeft]);
  sessionStorage.setItem(KEY, JSON.stringify({ top: scrollY, tabs }));
  target.form.requestSubmit(target.form.elements.correct);
});

const place = JSON.parse(sessionStorage.getItem(KEY));
sessionStorage.removeItem(KEY);
if (place) {
  grids().forEach((tab, index) => {
    const [open, left] = place.tabs[index] ?? [];
    tab.open = Boolean(open);
    tab.querySelector(".file-grid").scrollLeft = left;
  });
  if (!document.querySelector("[role=alert]")) scrollTo(0, place.top);
}
