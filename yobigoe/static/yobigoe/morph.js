// Changes the page in place with idiomorph, and leaves alone what its reader is in the middle of.
const Morph = (() => {
  const INPUTS = "input:not([type=hidden]), select, textarea";
  const FRESH_EACH_TIME = ["csrfmiddlewaretoken", "_key", "_stamp"];
  const edits = new WeakMap(); // each input that the reader has changed, and its value
  const all = (root, selector) => [...root.querySelectorAll(selector)];
  const inputsOf = (element) => (element.matches(INPUTS) ? [element] : all(element, INPUTS));
  let answers = 0;

  // What tells an element from its neighbours, whatever is added or removed around it.
  function nameOf(element) {
    if (element.matches("[data-answer]")) return `answer ${(answers += 1)}`;
    if (element.matches("details")) return element.querySelector("summary")?.textContent.replace(/[\d\s]/g, "");
    if (!element.matches("form")) return [element.name, element.matches("[type=checkbox], [type=radio]") && element.value];
    const hidden = all(element, "[type=hidden]").filter(({ name }) => !FRESH_EACH_TIME.includes(name));
    return [element.getAttribute("action"), ...hidden.map(({ name, value }) => `${name}=${value}`)];
  }

  const hash = (text) => [...text].reduce((sum, letter) => (Math.imul(sum, 31) + letter.codePointAt(0)) >>> 0, 0);

  // idiomorph pairs elements by id. Without one, what was typed for one row could pass to another.
  function identify(root) {
    const counts = new Map();
    for (const element of all(root, `:is(page-region, details, form, [data-answer], ${INPUTS}):not([id])`)) {
      if (element.dataset.region) {
        element.id = `region-${element.dataset.region}`;
      } else {
        const name = `${element.parentElement.closest("[id]")?.getAttribute("id")} ${nameOf(element)}`;
        counts.set(name, (counts.get(name) ?? 0) + 1);
        element.setAttribute("id", `auto-${hash(name)}-${counts.get(name)}`);
      }
    }
  }

  const callbacks = {
    // A region that comes as an empty slot stays as it is.
    beforeNodeMorphed(old, fresh) {
      if (!old.dataset?.region) return !old.matches?.("[data-own-content]"); // it fetches its own
      old.toggleAttribute("data-folded", "folded" in fresh.dataset);
      return "digest" in fresh.dataset;
    },
    beforeAttributeUpdated(name, element) {
      if (name === "open") return !element.matches("details");
      // An edit is judged against the values that its author saw.
      if (element.name === "_stamp") return !inputsOf(element.form).some((input) => edits.has(input));
      if (!edits.has(element.closest("select") ?? element)) return true;
      const refused = name === "aria-invalid" && element.hasAttribute(name);
      return !refused && !["value", "checked", "selected"].includes(name);
    },
    afterNodeMorphed(old) {
      if (!edits.has(old) || !old.matches("select:not([multiple])")) return;
      if (old.value !== edits.get(old)) old.value = edits.get(old);
      old.required ||= old.selectedIndex < 0; // their choice has gone, and no other may stand in
    },
    beforeNodeRemoved: (node) => !node.matches?.("[data-answer]"),
  };

  // Runs some morphs. Answers, and regions that only moved, outlive the elements that held them.
  function keepingAnswers(live, change) {
    const regions = new Map(all(live, "page-region[data-digest]").map((region) => [region.id, region]));
    const homes = all(live, "[data-answer]").map((answer) => {
      const ancestors = [];
      for (let up = answer.parentElement; up; up = up.parentElement) ancestors.push(up);
      return [answer, ancestors];
    });
    change(function morph(old, fresh) {
      identify(fresh);
      Idiomorph.morph(old, fresh, { callbacks });
      for (const slot of all(old, "page-region:not([data-digest])")) slot.replaceWith(regions.get(slot.id) ?? slot);
    });
    for (const [answer, ancestors] of homes) {
      if (!answer.isConnected) ancestors.find((up) => up.isConnected && up.matches("section, #live")).prepend(answer);
    }
    htmx.process(live);
  }

  function page(live, fresh) {
    keepingAnswers(live, (morph) => morph(live, fresh));
  }

  // `changed` has each region before those inside it.
  function regions(live, changed) {
    keepingAnswers(live, (morph) => {
      for (const [name, digest, html] of changed) {
        const old = document.getElementById(`region-${name}`);
        if (!old) continue;
        const fresh = Object.assign(old.cloneNode(), { innerHTML: html });
        fresh.dataset.digest = digest;
        morph(old, fresh);
      }
    });
  }

  // The reader's next action ends the answers to their last one.
  function clearAnswers(live) {
    for (const answer of all(live, "[data-answer]")) answer.remove();
    for (const input of all(live, "[aria-invalid]")) input.removeAttribute("aria-invalid");
  }

  // A form that has done its work starts afresh, and the folds around it and its button shut.
  function release(sent, button) {
    for (const input of inputsOf(sent)) edits.delete(input);
    if (sent.matches("form")) HTMLFormElement.prototype.reset.call(sent);
    for (const fold of all(document, "#live details[open]:not([data-stays])")) fold.open = !(fold.contains(sent) || fold.contains(button));
  }

  for (const name of ["input", "change"]) {
    document.addEventListener(name, ({ target }) => {
      const group = target.type === "radio" && target.form ? inputsOf(target.form) : [target];
      for (const input of group) if (input.name === target.name) edits.set(input, input.value);
    }, true);
  }
  identify(document.getElementById("live"));
  return { page, regions, clearAnswers, release };
})();
