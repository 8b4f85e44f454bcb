/* Keeps the items that are checked for comparing while the list is searched and sorted. */
(() => {
  "use strict";

  const MOST = 6;
  const tray = document.getElementById("tray");
  const checked = new Set();

  function show() {
    tray.hidden = checked.size === 0;
    tray.querySelector("button").textContent = checked.size === 1 ? "Compare or try on" : `Compare ${checked.size} items`;
    tray.querySelectorAll("input").forEach((input) => input.remove());
    for (const value of checked) tray.append(Object.assign(document.createElement("input"), { type: "hidden", name: "item", value }));
    for (const box of document.querySelectorAll("[data-compare]")) {
      box.checked = checked.has(box.value);
      box.disabled = !box.checked && checked.size === MOST;
    }
  }

  document.addEventListener("change", ({ target }) => {
    if (!target.matches("[data-compare]")) return;
    if (target.checked) checked.add(target.value);
    else checked.delete(target.value);
    show();
  });
  tray.addEventListener("reset", () => {
    checked.clear();
    show();
  });
  document.addEventListener("htmx:afterSettle", show);
  addEventListener("pageshow", show);
})();
