// Keeps #live up to date. The socket brings a page's changed regions; a page that has none, or
// whose socket will not open, fetches itself. `live:updated` follows every change, and
// `live:answered` the answer to the reader's own action.
(() => {
  const POLL_MS = 2000;
  const SILENCE_MS = 40_000; // the server speaks at least every 15 seconds
  const LONGEST_RETRY_MS = 30_000;
  const LONGEST_PRESS_MS = 1000;
  const live = document.getElementById("live");
  const all = (selector) => [...live.querySelectorAll(selector)];
  const revision = () => Number(live.dataset.revision);
  const pushed = Boolean(live.querySelector("[data-region=table]"));
  const opened = () => all("details[open] > [data-folded]").map((region) => region.dataset.region);
  const announce = (name) => document.dispatchEvent(new Event(`live:${name}`));

  let socket, following, heardAt, pressing, unanswered;
  let retry = { at: 0, wait: POLL_MS / 2 };
  let report = { number: 0, opened: [] };
  let updates = []; // heard, but not yet shown
  let newest = 0; // the highest revision known to exist
  let awaited = 0; // the revision that the reader's own action made
  let sending = 0;
  let fetching = false;

  function showOffline(offline) {
    document.getElementById("offline").hidden = !offline;
  }

  function showBusy() {
    live.toggleAttribute("data-busy", sending > 0 || revision() < awaited);
  }

  // ---- The socket

  function connect() {
    disconnect();
    if (document.hidden) return;
    heardAt = Date.now();
    retry = { at: heardAt + retry.wait, wait: Math.min(2 * retry.wait, LONGEST_RETRY_MS) };
    socket = new WebSocket(location.origin.replace("http", "ws") + live.dataset.socket);
    socket.onopen = sendReport;
    socket.onclose = disconnect;
    socket.onmessage = ({ data }) => {
      const update = JSON.parse(data);
      [following, heardAt, retry.wait] = [true, Date.now(), POLL_MS / 2];
      showOffline(false);
      if (update.report === report.number) updates.push(update);
      catchUp();
    };
  }

  function disconnect() {
    if (socket) Object.assign(socket, { onclose: null, onmessage: null }).close();
    [socket, following] = [undefined, false];
  }

  // Says what the page shows. The server answers with whatever differs, so no gap can be missed.
  function sendReport() {
    const regions = pushed ? all("[data-digest]") : [];
    const digests = Object.fromEntries(regions.map(({ dataset }) => [dataset.region, dataset.digest]));
    report = { number: report.number + 1, language: document.documentElement.lang, digests, opened: opened() };
    updates = [];
    if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(report));
  }

  function reportFolds() {
    if (String(opened()) === String(report.opened)) return;
    sendReport();
    if (!following) refresh();
  }

  function catchUp() {
    if (pressing) return; // a button that changed under the finger would do something else
    for (const update of updates.splice(0)) {
      newest = Math.max(newest, update.revision);
      if (!pushed) continue;
      if (update.regions) Morph.regions(live, update.regions);
      live.dataset.revision = update.revision;
      document.querySelector("#whereabouts b").textContent = update.now;
      settle();
    }
    if (newest > revision()) refresh();
  }

  function settle() {
    showBusy();
    announce("updated");
    reportFolds();
  }

  // ---- Whole pages

  function withFolds(address) {
    const url = new URL(address, location.href);
    for (const name of opened()) url.searchParams.append("open", name);
    return url.pathname + url.search;
  }

  const parse = (html) => new DOMParser().parseFromString(html, "text/html");

  function showPage(page) {
    const whereabouts = page.getElementById("whereabouts");
    if (whereabouts) document.getElementById("whereabouts").replaceWith(whereabouts);
    Morph.page(live, page.getElementById("live"));
    if (pushed) sendReport();
    settle();
  }

  // Any other page is a sign-in form or an error, which is the browser's to show.
  function leave(status, address) {
    if (status < 300) location.assign(address);
    else if (status < 500 && status !== 429) location.reload();
    else showOffline(true);
  }

  async function refresh() {
    if (fetching || sending) return;
    fetching = true;
    try {
      const options = { headers: { "Live-Refresh": "true" }, signal: AbortSignal.timeout(SILENCE_MS / 2) };
      const folds = String(opened());
      const response = await fetch(withFolds(live.dataset.page), options);
      const page = parse(await response.text());
      const fresh = page.getElementById("live");
      if (!fresh) return leave(response.status, response.url);
      showOffline(false);
      const ahead = Number(fresh.dataset.revision) - revision();
      if (!sending && !pressing && (ahead > 0 || (ahead === 0 && folds))) showPage(page);
      setTimeout(catchUp);
    } catch {
      showOffline(true);
    } finally {
      fetching = false;
    }
  }

  // ---- The reader's own actions

  // A region is shared, so its forms come without keys. A retry must carry the same one again.
  function keyFor(parameters) {
    parameters.delete("_key");
    const content = String(new URLSearchParams(parameters));
    if (unanswered?.content !== content) unanswered = { content, key: crypto.getRandomValues(new Uint32Array(4)).join("-") };
    return unanswered.key;
  }

  function showAnswer(xhr, sent, button) {
    if (!xhr.status || xhr.status >= 500) return showOffline(true);
    unanswered = undefined;
    const page = parse(xhr.responseText);
    if (xhr.status !== 204 && !page.getElementById("live")) return leave(xhr.status, xhr.responseURL);
    Morph.clearAnswers(live);
    if (xhr.status < 300 && !page.querySelector(".error[data-answer]")) Morph.release(sent, button);
    if (xhr.status === 204) {
      awaited = Number(xhr.getResponseHeader("Live-Revision"));
      if (!following) refresh();
    } else {
      showPage(page);
    }
    showBusy();
    announce("answered");
  }

  document.addEventListener("htmx:configRequest", ({ detail }) => {
    if (detail.target !== live || !detail.elt.closest("page-region")) return;
    detail.path = withFolds(detail.path || live.dataset.page);
    detail.headers["X-CSRFToken"] = document.querySelector("[name=csrfmiddlewaretoken]").value;
    detail.formData.set("_key", keyFor(detail.formData));
  });
  document.addEventListener("htmx:beforeSend", ({ detail: { xhr, elt, target, requestConfig } }) => {
    if (target !== live) return;
    sending += 1;
    showBusy();
    xhr.addEventListener("loadend", () => {
      sending -= 1;
      showAnswer(xhr, elt.closest("form") ?? elt, requestConfig.triggeringEvent?.submitter);
      showBusy();
      catchUp();
    });
  });
  document.addEventListener("htmx:beforeSwap", ({ detail }) => {
    if (detail.target === live) Object.assign(detail, { shouldSwap: false, isError: false });
  });

  function press(milliseconds) {
    clearTimeout(pressing);
    pressing = setTimeout(() => {
      pressing = undefined;
      catchUp();
    }, milliseconds);
  }

  // The click follows the lifting of the finger. A list's popup may never report that, hence the limit.
  document.addEventListener("pointerdown", () => press(LONGEST_PRESS_MS));
  for (const name of ["pointerup", "pointercancel"]) document.addEventListener(name, () => press(50));
  document.addEventListener("click", () => press(0));
  document.addEventListener("toggle", reportFolds, true);

  setInterval(() => {
    if (document.hidden) return;
    if (Date.now() - heardAt > SILENCE_MS) disconnect();
    if (!following || revision() < Math.max(newest, awaited)) refresh();
    if (!socket && Date.now() >= retry.at) connect();
  }, POLL_MS);
  document.addEventListener("visibilitychange", connect);
  addEventListener("online", connect);
  addEventListener("offline", disconnect);
  addEventListener("pagehide", disconnect);
  addEventListener("pageshow", connect);
})();
