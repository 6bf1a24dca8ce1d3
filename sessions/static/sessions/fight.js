// What makes a fight quick to run and good to watch: ties between the cards, blows, and amending.
(() => {
  const SVG = "http://www.w3.org/2000/svg";
  const BETWEEN_BLOWS_MS = 320;
  const LONGEST_SHOW_MS = 2500;
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const one = (selector) => document.querySelector(selector);
  const cardOf = (key) => all(".fighter").find((card) => card.dataset.fighter === key);
  const still = matchMedia("(prefers-reduced-motion: reduce)");
  let shownStep = one("#latest")?.dataset.step;

  function middleOf(card) {
    const [box, arena] = [card, one(".arena")].map((element) => element.getBoundingClientRect());
    return [box.x + box.width / 2 - arena.x, box.y + box.height / 2 - arena.y];
  }

  // A line joins each pair who are engaged, and a bright one the pair whose turn it is.
  function drawTies() {
    one(".ties")?.remove();
    if (!one(".sides")) return;
    const { by, at } = one(".turn")?.dataset ?? {};
    const ties = document.createElementNS(SVG, "svg");
    ties.classList.add("ties");
    ties.ariaHidden = "true";
    function tie(from, to, kind) {
      if (!from || !to) return;
      const line = ties.appendChild(document.createElementNS(SVG, "line"));
      const ends = [...middleOf(from), ...middleOf(to)];
      ["x1", "y1", "x2", "y2"].forEach((name, place) => line.setAttribute(name, ends[place]));
      line.classList.add(kind);
    }
    for (const card of all(".fighter")) {
      card.classList.toggle("acting", card.dataset.fighter === by);
      card.classList.toggle("beset", card.dataset.fighter === at && at !== by);
      if (card.closest(".foe")) for (const key of card.dataset.engaged.split(" ")) tie(card, cardOf(key), "engaged");
    }
    tie(cardOf(by), cardOf(at), "live");
    one(".arena").prepend(ties);
  }

  function showBlow(line, delay) {
    const [attacker, target] = [line.dataset.by, line.dataset.at].map(cardOf);
    if (!target) return;
    const [x, y] = middleOf(target);
    const wounds = line.matches(".attack_hit, .attack_wounded, .fighter_hurt, .fighter_wounded");
    // A card that moved would carry its open sheet with it.
    const free = (card) => card && !card.querySelector("[open]");
    if (free(attacker) && attacker !== target) {
      const [fromX, fromY] = middleOf(attacker);
      const reach = 18 / Math.hypot(x - fromX, y - fromY);
      attacker.animate({ translate: ["0 0", `${(x - fromX) * reach}px ${(y - fromY) * reach}px`, "0 0"] }, { delay, duration: 260 });
    }
    if (wounds && free(target)) {
      target.animate([{ translate: "-5px", background: "#a02a22" }, { translate: "4px" }, { translate: "-2px" }, { translate: "0" }], { delay: delay + 130, duration: 420 });
    }
    const cry = Object.assign(document.createElement("span"), { className: wounds ? "cry wound" : "cry", textContent: line.dataset.cry, ariaHidden: "true" });
    Object.assign(cry.style, { left: `${x}px`, top: `${y}px` });
    one(".arena").append(cry);
    const rising = { opacity: [0, 1, 1, 1, 0], transform: ["scale(1.6)", "none", "none", "translateY(-8px)", "translateY(-24px)"] };
    cry.animate(rising, { delay: delay + 130, duration: 1300, fill: "both" }).finished.then(() => cry.remove(), () => {});
  }

  function showBlows() {
    const step = one("#latest")?.dataset.step;
    if (step !== shownStep && !still.matches) {
      const blows = all(".clash [data-cry]");
      const pause = Math.min(BETWEEN_BLOWS_MS, LONGEST_SHOW_MS / blows.length);
      blows.forEach((line, place) => showBlow(line, place * pause));
    }
    shownStep = step;
  }

  // The GM's one small form takes whichever number was tapped.
  function amend(number) {
    const form = one("#amend");
    const card = number.closest(".fighter");
    const { figure, part, weapon, field = figure ? "value" : "hit_points" } = number.dataset;
    const action = figure ? { type: "set_figure", figure } : part ? { type: "set_location", part } : { type: "set_weapon", weapon };
    const what = number.getAttribute("title") ?? (number.querySelector("title") ?? number.previousElementSibling).textContent;
    const input = form.querySelector("label input");
    form.querySelector("span").textContent = `${card.querySelector(".name").textContent} · ${what}`;
    form.querySelector("button").value = JSON.stringify({ ...action, fighter: card.dataset.fighter });
    form.elements.asked.value = input.name = field;
    input.value = (number.querySelector("text") ?? number).textContent;
    form.showPopover();
    const box = number.getBoundingClientRect();
    form.style.left = `${Math.max(0, Math.min(box.x - 40, innerWidth - form.offsetWidth))}px`;
    form.style.top = `${Math.min(box.bottom + 4, innerHeight - form.offsetHeight)}px`;
    input.focus();
    input.select();
  }

  // A player taps a foe to make it their target: for this blow, or else for the coming round.
  function aim(key) {
    const choice = one(".turn [name=target]");
    if (choice && all("option", choice).some((option) => option.value === key)) {
      choice.value = key;
      choice.dispatchEvent(new Event("change", { bubbles: true }));
    } else {
      all("[data-aim]").find((button) => button.dataset.aim === key)?.click();
    }
  }

  function shutSheets(except) {
    for (const sheet of all(".fighter > [open]")) if (!sheet.contains(except)) sheet.open = false;
  }

  document.addEventListener("click", ({ target }) => {
    const card = target.closest(".fighter");
    const number = card && one("#amend") && target.closest("[data-figure], [data-part], [data-weapon]");
    if (number) return amend(number);
    if (!target.closest("#amend")) shutSheets(target.closest("[data-shut]") ? null : target);
    if (card && !card.querySelector("details")) aim(card.dataset.fighter);
  });
  document.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || one("#amend:popover-open")) return;
    one(".fighter > [open] > summary")?.focus();
    shutSheets(null);
  });
  document.addEventListener("change", ({ target }) => {
    if (!target.matches(".turn [name=target]")) return;
    one(".turn").dataset.at = target.value;
    drawTies();
  });
  document.addEventListener("live:answered", () => one("#amend:popover-open")?.hidePopover());
  document.addEventListener("live:updated", () => {
    drawTies();
    showBlows();
  });
  addEventListener("resize", drawTies);
  drawTies();
})();
