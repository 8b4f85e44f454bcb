/* The fight pages: keeps the board steady across updates, and gives the DM the keyboard. */
(() => {
  "use strict";

  const on = (type, listener, options) => document.addEventListener(type, listener, options);
  const all = (selector) => [...document.querySelectorAll(selector)];
  const isTyping = () => document.activeElement?.matches("input:not([type=checkbox]), select, textarea");
  const activeRow = () => document.querySelector("#order [aria-current]");
  let kept;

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
    };
  });

  on("htmx:afterSwap", ({ detail }) => {
    if (detail.target.id === "inspector") {
      document.querySelector(".notes")?.removeAttribute("open");
      document.querySelector("#inspector input[name=amount]").focus();
    } else if (kept) {
      kept.open.forEach((id) => document.getElementById(id)?.setAttribute("open", ""));
      document.getElementById("order").scrollTop = kept.scroll;
      const row = activeRow();
      const besideTheQuestions = matchMedia("(min-width: 64rem)").matches;
      if (besideTheQuestions && row?.querySelector("button")?.id !== kept.active) row?.scrollIntoView({ block: "nearest" });
      announce(all(".ask").find((ask) => !kept.asks.includes(ask.id)));
    }
  });

  function announce(ask) {
    if (!ask || isTyping()) return;
    ask.querySelector("input[name=dice]")?.focus();
    ask.scrollIntoView({ block: "nearest" });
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

  on("keydown", (event) => {
    if (event.key === "Escape") document.activeElement?.blur();
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || isTyping() || !/^\w$/.test(event.key)) return;
    const key = `[aria-keyshortcuts="${event.key.toLowerCase()}"]`;
    document.querySelector(`.ask:first-child ${key}, .heading ${key}`)?.click();
  });
})();
