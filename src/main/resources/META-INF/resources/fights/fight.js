/* The fight pages: keeps the board and the DM's tools steady across updates. */
(() => {
  "use strict";

  const on = (type, listener, options) => document.addEventListener(type, listener, options);
  const all = (selector) => [...document.querySelectorAll(selector)];
  const isTyping = () => document.activeElement?.matches("input:not([type=checkbox], [type=radio]), select, textarea");
  const activeRow = () => document.querySelector("#order [aria-current]");
  const inspector = () => document.getElementById("inspector");
  let kept, inspected, reopen;

  // A command's answer and the stream's refresh can cross on the way, and the older must not win.
  on("htmx:beforeSwap", ({ detail }) => {
    if (detail.target.id !== "fight" || !detail.shouldSwap) return;
    const revision = Number(/data-revision="(\d+)"/.exec(detail.serverResponse)?.[1]);
    detail.shouldSwap = !(revision <= Number(document.getElementById("board").dataset.revision));
    kept = {
      open: all("details[data-kept-open][open]").map((details) => details.id),
      scroll: document.getElementById("order").scrollTop,
      active: activeRow()?.querySelector("button")?.id,
      asks: all(".ask").map((ask) => ask.id),
      lineup: document.getElementById("board").dataset.lineup,
    };
  });

  on("htmx:afterSwap", ({ detail }) => {
    if (detail.target.id === "inspector") {
      inspected = detail.pathInfo.requestPath;
      if (reopen) {
        reopen.forEach((id) => document.getElementById(id)?.setAttribute("open", ""));
      } else {
        all(".notes, #keys").forEach((details) => details.removeAttribute("open"));
        inspector().querySelector("[data-first]").focus();
      }
      reopen = undefined;
      inspector().dispatchEvent(new CustomEvent("inspected", { bubbles: true }));
    } else if (detail.target.id === "fight" && kept) {
      const listsTheOthers = inspector()?.querySelector("[data-combatant]") && !inspector().contains(document.activeElement);
      if (listsTheOthers && kept.lineup !== document.getElementById("board").dataset.lineup) refetchTools();
      kept.open.forEach((id) => document.getElementById(id)?.setAttribute("open", ""));
      document.getElementById("order").scrollTop = kept.scroll;
      const row = activeRow();
      const besideTheQuestions = matchMedia("(min-width: 64rem)").matches;
      if (besideTheQuestions && row?.querySelector("button")?.id !== kept.active) row?.scrollIntoView({ block: "nearest" });
      announce(all(".ask").find((ask) => !kept.asks.includes(ask.id)));
    }
  });

  function refetchTools() {
    reopen = all("#inspector details[open]").map((details) => details.id);
    htmx.ajax("GET", inspected, { source: inspector(), target: inspector() });
  }

  on("htmx:afterRequest", ({ detail }) => detail.successful && detail.requestConfig.elt.matches("[data-refetch]") && refetchTools());

  function announce(ask) {
    if (!ask || isTyping()) return;
    ask.querySelector("input[name=dice]")?.focus();
    // A player sees as much as will fit of what is above the question: the map, and their own hit points.
    ask.scrollIntoView({ block: ask.closest(".player-fight") ? "end" : "nearest" });
  }

  // A form is reset once it has been accepted. Leaving its field gives the keys back to the fight.
  on("reset", ({ target }) => target.contains(document.activeElement) && document.activeElement.blur());

  // The next question can be on the screen before the second half of a double tap lands.
  on("click", (event) => {
    if (event.detail > 1 && event.target.closest("#board button")) {
      event.preventDefault();
      event.stopPropagation();
    }
  }, { capture: true });

  // One heading of a question's options is open at a time.
  on("click", ({ target }) => {
    const tab = target.closest(".tabs button");
    if (!tab) return;
    const opening = tab.ariaExpanded !== "true";
    for (const each of tab.parentElement.children) {
      each.ariaExpanded = String(opening && each === tab);
      document.getElementById(each.getAttribute("aria-controls")).hidden = each.ariaExpanded !== "true";
    }
    if (opening) document.getElementById(tab.getAttribute("aria-controls")).scrollIntoView({ block: "nearest" });
  });

  // Gives every question about being attacked a standing answer.
  on("click", ({ target }) => {
    if (!target.matches("[data-hands-off]")) return;
    for (const select of target.form.querySelectorAll("[data-unasked]")) {
      if (select.value.endsWith("=ask")) select.value = select.dataset.unasked;
    }
    target.form.dispatchEvent(new Event("change"));
  });

  // Ticks a whole side or group for a saving throw, or clears it if it is all ticked.
  on("click", ({ target }) => {
    if (!target.matches("[data-tick]")) return;
    const boxes = all(`#inspector [data-in~="${target.dataset.tick}"]`);
    const wanted = boxes.some((box) => !box.checked);
    boxes.forEach((box) => (box.checked = wanted));
  });
})();
