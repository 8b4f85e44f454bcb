/*
 * The shops' pages. A ware opens in the sheet, which live updates leave alone. A command answers with nothing: the
 * page then fetches its list again, and shows the data-done text of the button that was pressed.
 */
(() => {
  "use strict";

  const DONE_MS = 4000;
  const on = (type, listener) => document.addEventListener(type, listener);
  const byId = (id) => document.getElementById(id);
  const refresh = (element) => element?.dispatchEvent(new CustomEvent("changed"));
  let doneTimer;

  function filter() {
    const words = (document.querySelector("[data-filter]")?.value ?? "").toLowerCase().split(/\s+/).filter(Boolean);
    for (const ware of document.querySelectorAll(".ware")) {
      const name = ware.firstElementChild.textContent.toLowerCase();
      ware.hidden = !words.every((word) => name.includes(word));
    }
    const aisles = [...document.querySelectorAll(".aisle")];
    aisles.forEach((aisle) => (aisle.hidden = words.length > 0 && !aisle.querySelector(".ware:not([hidden])")));
    if (byId("no-match")) byId("no-match").hidden = words.length === 0 || aisles.some((aisle) => !aisle.hidden);
  }

  function step(input, by) {
    const now = parseInt(input.value.replaceAll(",", ""), 10) || 0;
    // Below one bundle it counts down in single pieces.
    input.value = Math.max(1, Math.min(now + by > 0 ? now + by : now - 1, Number(input.dataset.most)));
    input.dispatchEvent(new Event("input", { bubbles: true }));
  }

  function showDone(text) {
    byId("done").textContent = text ?? "";
    clearTimeout(doneTimer);
    doneTimer = setTimeout(() => (byId("done").textContent = ""), DONE_MS);
  }

  on("htmx:afterSwap", ({ target }) => {
    if (target.id === "sheet" && !target.open) target.showModal();
    filter();
  });

  on("htmx:afterRequest", ({ detail: { requestConfig: request, successful } }) => {
    if (request.verb === "get") return;
    // A refusal may be about a price or a stock that has changed.
    if (!successful) return refresh(byId("quote"));
    byId("sheet").close();
    showDone(request.triggeringEvent?.submitter?.dataset.done);
    refresh(document.querySelector("[data-live]"));
  });

  on("input", ({ target }) => target.matches("[data-filter]") && filter());
  on("change", ({ target }) => target.matches("[data-submit]") && target.form.submit());

  on("click", ({ target, detail: taps }) => {
    // The second half of a double tap on a ware lands on the backdrop.
    if (target.matches("[data-close]") || (target.id === "sheet" && taps < 2)) byId("sheet").close();
    if (target.matches("[data-step]")) step(target.form.elements.quantity, Number(target.dataset.step));
  });

  // Nor may it land on the sheet's own button, which opens under the finger.
  document.addEventListener("click", (event) => event.detail > 1 && event.target.id === "agree" && event.preventDefault(), true);
})();
