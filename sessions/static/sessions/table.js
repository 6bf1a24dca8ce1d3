// What makes the table quick. Every offer is a plain form, and works without any of this.
(() => {
  const DOUBLE_TAP_MS = 450;
  const DOUBLE_TAP_PX = 24;
  const all = (selector) => [...document.querySelectorAll(selector)];
  const covers = (input, square) => input.dataset.squares.split(" ").includes(square);
  const live = document.getElementById("live");
  let lastPress = { at: -Infinity };
  let announced, acted;

  // A second tap would land on whichever button the first one's answer put in its place.
  function isEcho({ timeStamp: at, clientX: x = 0, clientY: y = 0, key, detail }) {
    const near = key === lastPress.key && Math.hypot(x - lastPress.x, y - lastPress.y) < DOUBLE_TAP_PX;
    const doubled = detail === 2; // by the system's own setting, which may be slower
    if (doubled || (near && at - lastPress.at < DOUBLE_TAP_MS)) return true;
    lastPress = { at, x, y, key };
    return false;
  }

  // Tapping a square aims the prompt's choice at it; tapping again tries the next area that holds it.
  function aim(square) {
    for (const group of all(".prompt .chips")) {
      const inputs = [...group.querySelectorAll("[data-squares]")].filter((input) => covers(input, square));
      const next = inputs[(inputs.findIndex((input) => input.checked) + 1) % inputs.length];
      if (!next) continue;
      next.checked = true;
      next.dispatchEvent(new Event("input")); // so that it outlives a morph, as if it were tapped
    }
    showAim();
  }

  function showAim() {
    const areas = all(":is(.prompt, .clues[open]) [data-squares*=' ']:checked");
    for (const cell of all("[data-square]")) {
      cell.classList.toggle("aimed", areas.some((area) => covers(area, cell.dataset.square)));
    }
  }

  // A player's tap on a raised card opens its effect.
  function play(card) {
    const plays = [...card.closest(".seat").querySelectorAll(".play")];
    const effect = plays.find(({ dataset }) => dataset.cards.split(" ").includes(card.dataset.card));
    if (effect) effect.open = !effect.open;
  }

  function closeMenus(except) {
    for (const menu of all(".square details[open]")) if (!menu.contains(except)) menu.open = false;
  }

  function settle() {
    showAim();
    const off = document.getElementById("shortcuts-off");
    if (off) off.checked = localStorage.getItem("shortcuts") === "off";
    // The button that had the focus may have gone with its question.
    if (acted && !("busy" in live.dataset)) {
      acted = false;
      if (document.activeElement === document.body) document.getElementById("question")?.focus({ preventScroll: true });
    }
    const latest = document.getElementById("latest");
    if (latest && announced && latest.dataset.step !== announced) {
      const said = all("#latest .line > :last-child, #question").map((line) => line.textContent.trim());
      document.getElementById("herald").textContent = said.join(" ");
    }
    announced = latest?.dataset.step;
  }

  document.addEventListener("click", (event) => {
    if (event.target.closest("[name=action]") && ("busy" in live.dataset || (event.detail && isEcho(event)))) {
      event.preventDefault();
      event.stopPropagation();
    }
  }, true);
  document.addEventListener("click", ({ target }) => {
    closeMenus(target);
    if (target.closest(".ground")) aim(target.closest("[data-square]").dataset.square);
    const card = target.closest(".seat .playable");
    if (card && !document.getElementById("gm-overrides")) play(card);
  });
  document.addEventListener("toggle", showAim, true);
  document.addEventListener("change", ({ target }) => {
    if (target.id === "shortcuts-off") localStorage.setItem("shortcuts", target.checked ? "off" : "on");
    showAim();
  });

  document.addEventListener("keydown", (event) => {
    if (event.key === "Escape") {
      document.querySelector(".square details[open] > summary")?.focus();
      closeMenus(null);
    }
    const typing = event.target.matches("select, textarea, input:not([type=checkbox], [type=radio])");
    if (typing || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    const keys = `${event.shiftKey ? "Shift+" : ""}${event.key}`.toLowerCase();
    const target = all("[aria-keyshortcuts]")
      .find((one) => one.getAttribute("aria-keyshortcuts").toLowerCase().split(" ").includes(keys));
    if (!target || localStorage.getItem("shortcuts") === "off") return;
    event.preventDefault();
    if (isEcho(event)) return;
    target.click();
    if (target.matches("summary")) target.focus();
  });

  document.addEventListener("live:answered", () => {
    acted = true;
    const fault = live.querySelector("[aria-invalid], [role=alert]");
    fault?.scrollIntoView({ block: "nearest" });
    if (fault?.matches("input")) fault.focus({ preventScroll: true });
    settle();
  });
  document.addEventListener("live:updated", settle);
  settle();
})();
