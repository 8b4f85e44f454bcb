/*
 * The sheet and the party page, whose parts are replaced whenever they change. Templates opt in with attributes:
 *   data-tap       a button that posts its name and value to the nearest data-post, with the nearest data-kind and the
 *                  fields of the form that the nearest data-with names; "repeated" if quick taps are meant
 *   data-dialog    a button that opens this address, with its value as the key, in the sheet's dialog
 *   data-reveal    a button that opens the details element with this data-keep, and scrolls to it
 *   data-keep      names a details element that has no id, so that it stays open
 */
(() => {
  "use strict";

  const on = (type, listener) => document.addEventListener(type, listener);
  const byId = (id) => document.getElementById(id);
  const nearest = (element, name) => element.closest(`[data-${name}]`)?.dataset[name];

  // ---- Tabs

  const scrolled = new Map();

  function showTab() {
    const sheet = byId("sheet");
    if (!sheet) return;
    const links = [...sheet.querySelectorAll(".sheet-tabs > a")];
    const link = links.find((it) => it.hash === location.hash) ?? links[0];
    for (const it of links) it === link ? it.setAttribute("aria-current", "page") : it.removeAttribute("aria-current");
    const tab = link.hash.slice(1);
    if (sheet.dataset.tab === tab) return;
    scrolled.set(sheet.dataset.tab, scrollY);
    sheet.dataset.tab = tab;
    scrollTo(0, scrolled.get(tab) ?? 0);
    for (const news of document.querySelectorAll(".docked:not(:has(.waiting))")) news.hidden = true;
  }

  on("DOMContentLoaded", showTab);
  // The link that skips the header names no tab, and leaves the one that is open.
  addEventListener("hashchange", ({ oldURL }) => (location.hash === "#content" ? history.replaceState(null, "", oldURL) : showTab()));

  // ---- Taps

  function tap(button) {
    const form = byId(nearest(button, "with"));
    const kind = nearest(button, "kind");
    const values = { ...(form && Object.fromEntries(new FormData(form))), ...(kind && { kind }), [button.name]: button.value };
    const source = byId(button.dataset.tap === "repeated" ? "repeated-taps" : "taps");
    htmx.ajax("POST", nearest(button, "post"), { source, values, swap: "none" });
    if (form) form.elements.lean.value = "normal";
  }

  function reveal(name) {
    const details = [...document.querySelectorAll("details")].find((it) => it.dataset.keep === name);
    details.open = true;
    details.scrollIntoView({ block: "center", behavior: "smooth" });
  }

  on("click", ({ target }) => {
    const dialog = byId("sheet-dialog");
    if (!target.closest("#sheet-menu > summary")) byId("sheet-menu")?.removeAttribute("open");
    if (target === dialog || target.closest("#sheet-dialog [data-close]")) dialog.close();
    const button = target.closest("button");
    if (!button) return;
    const data = button.dataset;
    if ("tap" in data) tap(button);
    if (data.reveal) reveal(data.reveal);
    if ("print" in data) print();
    if ("dismiss" in data) button.parentElement.hidden = true;
    if (data.dialog) htmx.ajax("GET", data.dialog, { source: byId("taps"), target: dialog, values: { key: button.value } });
  });

  on("keydown", ({ key, target }) => {
    const menu = key === "Escape" && target.closest("#sheet-menu[open]");
    if (!menu) return;
    menu.open = false;
    menu.firstElementChild.focus();
  });

  on("htmx:afterSwap", ({ target }) => target.id === "sheet-dialog" && !target.open && target.showModal());

  // A secret roll moves no revision, and the stream may be down, so a page does not wait to be told of its own commands.
  on("htmx:beforeSend", ({ detail: { xhr, requestConfig: request } }) => {
    if (request.verb === "get") return;
    const form = request.elt.closest("form");
    const wasTyped = typed.delete(form);
    xhr.addEventListener("loadend", () => {
      if (xhr.status !== 204) return wasTyped && typed.add(form);
      form?.closest("#sheet-dialog")?.close();
      byId("watch").dispatchEvent(new CustomEvent("changed"));
    });
  });

  // ---- What a replaced part keeps: open details, and forms that were filled in but not yet sent

  const typed = new WeakSet();
  const kept = new WeakMap();
  on("input", ({ target }) => target.form && typed.add(target.form));

  const isTick = (field) => field.type === "checkbox" || field.type === "radio";
  const nameOf = (details) => details.id || details.dataset.keep || details.firstElementChild.textContent;

  // Like elements are told apart by their place among each other.
  function indexed(elements, name) {
    const seen = new Map();
    return new Map([...elements].map((it) => {
      const key = name(it);
      seen.set(key, (seen.get(key) ?? 0) + 1);
      return [`${key} ${seen.get(key)}`, it];
    }));
  }

  // The hidden fields say what a form is about. Its version is kept, so that it cannot overwrite what came meanwhile.
  const subject = (form) => form && [form.id, form.getAttribute("hx-post"),
    ...[...form.querySelectorAll("[type=hidden]:not([name=version])")].map((it) => it.value)].join();
  const controls = (part) => indexed(part.querySelectorAll("input, select, textarea"),
    (it) => [subject(it.form), it.name, it.dataset.kind, isTick(it) ? it.value : ""].join());
  const folds = (part) => indexed(part.querySelectorAll("details"), nameOf);

  on("htmx:oobBeforeSwap", ({ detail: { target: part } }) => {
    kept.set(part, { folds: folds(part), controls: controls(part), messages: part.querySelectorAll(".form-message > .message") });
  });

  on("htmx:oobAfterSwap", ({ detail: { target: part } }) => {
    const before = kept.get(part);
    if (!kept.delete(part)) return;
    folds(part).forEach((details, key) => (details.open ||= before.folds.get(key)?.open));
    controls(part).forEach((field, key) => {
      const old = before.controls.get(key);
      if (old && typed.has(old.form)) {
        if (isTick(field)) field.checked = old.checked;
        else field.value = old.value;
        typed.add(field.form);
      }
    });
    byId("messages").append(...before.messages);
    showTab();
  });
})();
