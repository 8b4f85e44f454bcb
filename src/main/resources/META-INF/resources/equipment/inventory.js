/*
 * Inventories. Templates opt in with attributes:
 *   data-stack, data-command  a row's buttons, which share one listener so that a long list stays light
 *   data-type                 a submit button that also says which command its form sends
 *   data-no-enter             a form in which Enter does nothing, because no button is the obvious one
 *   data-all="selector"       a checkbox that ticks those others
 */
(() => {
  "use strict";

  const DOUBLE_TAP_MS = 400;
  const on = (type, listener) => document.addEventListener(type, listener);
  const dialog = () => document.getElementById("inventory-dialog");
  let lastTap = 0;
  let chosen = [], receiver;

  function tapRow(button) {
    const { stack, command } = button.dataset;
    const { path } = button.closest("[data-path]").dataset;
    if (!command) return htmx.ajax("GET", `${path}/stacks/${stack}`, { source: button, target: dialog() });
    // The list is replaced and sorted anew, so the second half of a double tap would land on another item.
    if (Date.now() - lastTap < DOUBLE_TAP_MS) return;
    lastTap = Date.now();
    htmx.ajax("POST", `${path}/commands`, { source: button, values: { type: command, stack } });
  }

  on("click", ({ target }) => {
    if (target === dialog() || target.closest("#inventory-dialog [data-close]")) dialog().close();
    target.closest("#inventory-told")?.replaceChildren();
    const row = target.closest(".inventory [data-stack]");
    if (row) tapRow(row);
    const typed = target.closest(".inventory [data-type]");
    if (typed) typed.form.elements.type.value = typed.dataset.type;
    if (target.matches(".inventory [data-all]")) {
      target.form.querySelectorAll(target.dataset.all).forEach((box) => (box.checked = target.checked));
    }
  });

  on("keydown", (event) => {
    if (event.key === "Enter" && event.target.matches("[data-no-enter] input")) event.preventDefault();
  });

  // What the DM has ticked outlasts a live update, but not the command that it was for.
  on("htmx:beforeSwap", ({ detail: { target, requestConfig } }) => {
    if (target.id !== "inventory-contents") return;
    const ticked = requestConfig.verb === "get" ? target.querySelectorAll("[name=stacks]:checked") : [];
    chosen = [...ticked].map((box) => box.value);
    receiver = target.querySelector(".bulk select")?.value;
  });

  on("htmx:afterSwap", ({ detail: { target, requestConfig } }) => {
    if (target === dialog() && !target.open) target.showModal();
    if (target.id !== "inventory-contents") return;
    if (requestConfig.verb === "post") dialog().close();
    target.querySelectorAll("[name=stacks]").forEach((box) => (box.checked = chosen.includes(box.value)));
    target.querySelector(`.bulk option[value="${receiver}"]`)?.setAttribute("selected", "");
  });

  on("DOMContentLoaded", () => document.querySelector(".holder-tabs [aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" }));

  function showTimes() {
    for (const time of document.querySelectorAll(".ledger time:empty")) {
      time.textContent = new Date(time.dateTime).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    }
  }
  on("DOMContentLoaded", showTimes);
  on("htmx:afterSettle", showTimes);
})();
