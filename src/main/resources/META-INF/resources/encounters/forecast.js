/*
 * Runs forecasts. A form with data-forecast="/stream" sends its fields there, and shows what comes back:
 *   data-into="#id"        where
 *   data-again-with="#id"  what is shown is out of date whenever that element changes
 *   data-including="#id"   another form's fields go along
 *   data-on-request        it runs only when submitted
 *   data-in-address        its fields are kept in the page's address
 *   data-remember          its menus are kept for as long as the tab is open
 * Inside a closed <details> it waits. Closing the stream, as leaving the page does, stops the server's work.
 */
(() => {
  "use strict";

  const QUIET_MS = 30;
  const AFTER_TAP_MS = 100;
  const CONTROLS = "a, button, summary";

  function attach(form) {
    const { forecast, into, againWith, including, onRequest, inAddress, remember } = form.dataset;
    const output = document.querySelector(into);
    const other = including && document.querySelector(including);
    const fold = form.closest("details");
    const menus = remember === undefined ? [] : form.querySelectorAll("select");
    let stream, timer, pressed, held;

    function stop() {
      clearTimeout(timer);
      stream?.close();
      held = undefined;
      output.classList.remove("running", "stale");
    }

    // A link that was replaced between press and release would not be followed, so estimates wait for the release.
    function show(html) {
      held = pressed ? html : undefined;
      if (pressed) return;
      const focused = [...output.querySelectorAll(CONTROLS)].indexOf(document.activeElement);
      const open = [...output.querySelectorAll("details[open]")].map((details) => details.id);
      output.innerHTML = html;
      open.forEach((id) => document.getElementById(id)?.setAttribute("open", ""));
      output.querySelectorAll(CONTROLS)[focused]?.focus({ preventScroll: true });
      htmx.process(output);
      output.classList.remove("stale");
    }

    function release() {
      pressed = false;
      if (held) show(held);
    }

    function say(text) {
      stop();
      output.replaceChildren(Object.assign(document.createElement("p"), { className: "empty", textContent: text }));
    }

    function listen() {
      const query = new URLSearchParams([...new FormData(form), ...(other ? new FormData(other) : [])]);
      if (inAddress !== undefined) history.replaceState(null, "", `?${query}`);
      stream = new EventSource(`${forecast}?${query}`);
      stream.addEventListener("estimate", ({ data }) => show(data));
      stream.addEventListener("done", ({ data }) => {
        stop();
        show(data);
      });
      stream.addEventListener("refused", ({ data }) => say(data));
      stream.addEventListener("error", () => say("The forecast did not arrive. Reload the page to try again."));
    }

    // The old figures stay, faded, so that the page does not jump.
    function run() {
      stop();
      if (fold && !fold.open) return;
      output.classList.add("running", "stale");
      timer = setTimeout(listen, QUIET_MS);
    }

    function clear() {
      stop();
      output.replaceChildren();
    }

    const outdated = onRequest === undefined ? run : clear;
    for (const menu of menus) {
      const key = `forecast.${menu.name}`;
      menu.value = sessionStorage.getItem(key) ?? menu.value;
      menu.addEventListener("change", () => sessionStorage.setItem(key, menu.value));
    }
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      run();
    });
    if (onRequest === undefined) form.addEventListener("change", run);
    if (other) other.addEventListener("change", outdated);
    if (againWith) new MutationObserver(outdated).observe(document.querySelector(againWith), { childList: true });
    output.addEventListener("pointerdown", () => (pressed = true));
    for (const type of ["pointerup", "pointercancel", "contextmenu"]) {
      addEventListener(type, () => pressed && setTimeout(release, AFTER_TAP_MS));
    }
    fold?.addEventListener("toggle", run);
    addEventListener("pagehide", stop);
    addEventListener("pageshow", ({ persisted }) => persisted && outdated());
    outdated();
  }

  document.querySelectorAll("form[data-forecast]").forEach(attach);
})();
