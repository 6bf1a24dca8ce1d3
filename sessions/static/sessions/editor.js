// The GM taps a card, a square or a number, and gets the overrides that take it, filled in.
// `data-edit` holds query strings, such as "card=5S square=C4". A form is shown if it takes one.
(() => {
  const all = (root, selector) => [...root.querySelectorAll(selector)];
  const overrides = () => document.getElementById("gm-overrides");
  let editing; // { wishes, value, only, filled }

  // The control that can hold this value: an option, a chip or a box.
  function controlFor(form, [name, value]) {
    const choices = all(form, `select[name=${name}] option, [type=radio][name=${name}]`);
    return choices.find((one) => one.value === value) ?? form.querySelector(`input[name=${name}]:not([type])`);
  }

  function fill(form, pair) {
    const control = controlFor(form, pair);
    if (!control) return;
    if (control.matches("option")) control.selected = true;
    else if (control.type === "radio") control.checked = true;
    else control.value = pair[1];
    // So that it outlives a morph, as if it had been typed.
    (control.closest("select") ?? control).dispatchEvent(new Event("input"));
  }

  function takes(form) {
    if (!form || (editing.only && form.getAttribute("id") !== editing.only)) return false;
    return editing.wishes.some((wish) => wish.every((pair) => controlFor(form, pair)));
  }

  // A morph drops these classes, and the forms arrive a moment after their fold opens.
  function show() {
    const panel = overrides();
    if (!panel?.open) editing = undefined;
    if (!panel) return;
    panel.classList.toggle("editor", Boolean(editing));
    const folds = all(panel, ".fold");
    const fitting = editing ? folds.filter((fold) => takes(fold.querySelector("form"))) : [];
    for (const fold of folds) fold.classList.toggle("fitting", fitting.includes(fold));
    if (!editing || editing.filled || !folds.length) return;
    editing.filled = true;
    const pairs = [...editing.wishes.flat(), ...(editing.value ? [["value", editing.value]] : [])];
    for (const fold of folds) fold.open = fold === fitting[0];
    for (const fold of fitting) for (const pair of pairs) fill(fold.querySelector("form"), pair);
    const box = fitting[0]?.querySelector(".number input");
    (box ?? fitting[0]?.querySelector("summary"))?.focus({ preventScroll: true });
    box?.select();
  }

  function shut() {
    if (editing) overrides().open = false;
    show();
  }

  // A square that offers a move or an aim keeps its tap for that.
  function subjectOf(target) {
    const square = target.closest(".square");
    if (!square) return target.closest("[data-edit]");
    return target.closest("div.ground, .edit") && square.querySelector("[data-edit]");
  }

  document.addEventListener("click", (event) => {
    const subject = overrides() && subjectOf(event.target);
    if (!subject) {
      if (event.target.closest(".shut") || !event.target.closest("#gm-overrides")) shut();
      return;
    }
    event.preventDefault();
    const { edit, value, form } = subject.dataset;
    editing = { wishes: edit.split(" ").map((wish) => [...new URLSearchParams(wish)]), value, only: form };
    subject.closest(".square details")?.removeAttribute("open");
    overrides().open = true;
    show();
  });
  document.addEventListener("toggle", ({ target }) => {
    if (!editing || !target.open || !target.matches(".fitting")) return;
    for (const fold of all(overrides(), ".fitting")) fold.open = fold === target;
  }, true);
  document.addEventListener("keydown", ({ key }) => key === "Escape" && shut());
  for (const name of ["live:updated", "live:answered"]) document.addEventListener(name, show);
})();
