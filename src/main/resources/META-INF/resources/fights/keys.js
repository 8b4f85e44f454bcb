/* The keyboard on a fight's page. A control names its own key in aria-keyshortcuts; the rest are here. */
(() => {
  "use strict";

  const on = (type, listener, options) => document.addEventListener(type, listener, options);
  const one = (selector) => document.querySelector(selector);
  const all = (selector) => [...document.querySelectorAll(selector)];
  const isTyping = () => document.activeElement?.matches("input:not([type=checkbox], [type=radio]), select, textarea");
  const currentAsk = () => document.activeElement?.closest(".ask") ?? one(".ask");

  // The digits go to the group's attack while it has the focus, else to the open heading, else to the main options.
  function numbered() {
    const within = document.activeElement?.closest(".group-turn") ?? currentAsk();
    return within?.querySelector(".options.more:not([hidden])") ?? within?.querySelector(".options");
  }

  function showDigits() {
    const keyed = numbered();
    all(".options").forEach((options) => options.classList.toggle("keyed", options === keyed));
  }
  for (const type of ["DOMContentLoaded", "htmx:afterSettle", "focusin", "focusout", "click"]) on(type, showDigits);

  function nextHeading() {
    const tabs = [...(currentAsk()?.querySelectorAll(".tabs button") ?? [])];
    const open = tabs.findIndex((tab) => tab.ariaExpanded === "true");
    (tabs[open + 1] ?? tabs[open])?.click();
    numbered()?.scrollIntoView({ block: "nearest" });
  }

  function walkTheOrder(step) {
    const rows = all("#order button.who");
    const from = rows.findIndex((row) => row === document.activeElement);
    const start = from >= 0 ? from : rows.findIndex((row) => row.closest("[aria-current]"));
    rows.at((start + step) % rows.length)?.focus();
  }

  // A tool is for the name that has the focus, else for whoever is already picked, else for whoever has the turn.
  function openTool(selector) {
    const enter = () => {
      const tool = one(`#inspector ${selector}`);
      tool?.setAttribute("open", "");
      tool?.querySelector("select, input:not([type=hidden])").focus();
    };
    const focused = document.activeElement?.closest("#order button.who");
    if (!focused && one("#inspector [data-combatant]")) return enter();
    const row = focused ?? one("#order [aria-current] button.who");
    if (!row) return;
    on("inspected", enter, { once: true });
    row.click();
  }

  const actions = {
    m: nextHeading,
    g: () => one(".group-turn :checked")?.focus(),
    j: () => walkTheOrder(1),
    k: () => walkTheOrder(-1),
    h: () => openTool(".by-hand"),
    c: () => openTool("#tool-c"),
    s: () => openTool("#tool-s"),
  };

  function press(key) {
    const marked = `[aria-keyshortcuts="${key}"]`;
    const control = /\d/.test(key) ? numbered()?.querySelector(marked) : (currentAsk()?.querySelector(marked) ?? one(marked));
    if (control?.matches("input")) control.focus();
    else control?.click();
  }

  on("keydown", (event) => {
    if (event.key === "Escape") document.activeElement?.blur();
    if (event.key === "Enter" && event.target.matches("#inspector [type=search]")) {
      event.preventDefault();
      one("#matches button")?.focus();
    }
    if (event.ctrlKey || event.metaKey || event.altKey || isTyping() || !/^[\w?]$/.test(event.key)) return;
    const key = event.key.toLowerCase();
    if (event.repeat && !"jk".includes(key)) return;
    event.preventDefault();
    (actions[key] ?? press)(key);
  });
})();
