/* The editor of any record. The server draws every row and reads every value; this only arranges them. */
(() => {
  "use strict";

  const ATTACK_NAMES = "[name^='attacks.'][name$='.key']";
  const FEATURE_NAMES = "[name$='.name'][data-headline]";

  const form = document.getElementById("editor");
  const picker = document.getElementById("picker");
  const preview = document.getElementById("preview");
  const restore = document.getElementById("restore");
  const on = (type, listener) => document.addEventListener(type, listener);
  const all = (selector, within = form) => [...within.querySelectorAll(selector)];
  const changed = () => form.dispatchEvent(new Event("input", { bubbles: true }));
  const values = (selector) => all(selector).map((input) => input.value.trim()).filter(Boolean);
  const attackNames = () => values(ATTACK_NAMES);
  const featureNames = () => values(FEATURE_NAMES);
  const firstField = (within) => within.querySelector("input:not([type=hidden]), select, textarea, button");

  // ---- Rows

  const removed = [];

  function remove(row) {
    removed.push({ row, list: row.parentElement, next: row.nextElementSibling });
    const add = row.parentElement.nextElementSibling;
    row.remove();
    add.focus({ preventScroll: true });
  }

  // The latest first, so its neighbor and its list are back by then.
  function putBack() {
    const { row, list, next } = removed.pop();
    if (list.parentElement.matches(".single")) list.replaceChildren(row);
    else list.insertBefore(row, next?.parentElement === list ? next : null);
    show(row);
  }

  function show(element) {
    for (let fold = element.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
    if (element.matches(".folded")) element.querySelector("details").open = true;
    (element.matches("input, select, textarea") ? element : firstField(element)).focus({ preventScroll: true });
    element.scrollIntoView({ block: element.offsetHeight > innerHeight / 2 ? "start" : "nearest" });
  }

  on("click", ({ target }) => {
    if (target === picker || target.matches("[data-close]")) picker.close();
    if (target.matches("[data-fault]")) reveal();
    if (!target.matches("[data-remove], [data-up], #restore")) return;
    const row = target.closest(".row");
    if (target === restore) putBack();
    else if (target.matches("[data-up]")) row.after(row.previousElementSibling);
    else remove(row);
    restore.hidden = removed.length === 0;
    changed();
  });

  on("htmx:afterSwap", ({ target }) => {
    if (target === picker && !picker.open) picker.showModal();
    if (!target.matches("[data-rows]")) return;
    picker.close();
    show(target.lastElementChild);
    changed();
  });

  on("htmx:configRequest", ({ detail }) => {
    if (detail.path.includes("/choices?")) attackNames().forEach((name) => detail.formData.append("attack", name));
  });

  // Enter takes the first offer, and waits if those for what was typed have not arrived yet.
  let entered = false;

  function takeFirst() {
    const offers = document.getElementById("offers");
    if (!entered || offers.dataset.query !== picker.querySelector("input").value.trim()) return;
    entered = false;
    offers.querySelector("button")?.click();
  }

  picker.addEventListener("htmx:afterSettle", takeFirst);
  picker.addEventListener("keydown", (event) => {
    entered = event.key === "Enter" && event.target.matches("input");
    if (entered) event.preventDefault();
    takeFirst();
  });

  // ---- What follows the typing

  const shown = (field) => (field.selectedOptions ? field.value && field.selectedOptions[0].text : field.value.trim());

  form.addEventListener("input", ({ target }) => {
    target.closest(".at-fault")?.classList.remove("at-fault");
    const ticks = target.closest(".ticks");
    if (ticks) {
      ticks.querySelector("b").textContent = all(":checked", ticks).map((box) => box.parentElement.textContent).join(", ");
    }
    if (target.matches("[data-headline]")) {
      const row = target.closest(".folded");
      const fields = all("[data-headline]", row).filter((field) => field.closest(".folded") === row);
      row.querySelector("summary").textContent = fields.map(shown).filter(Boolean).join(" · ");
    }
  });

  // Renaming an attack or a feature renames what refers to it: Multiattack, forms, effects, and the attack's own parts.
  const formerNames = new WeakMap();

  form.addEventListener("change", ({ target }) => {
    const isAttack = target.matches(ATTACK_NAMES);
    if (!isAttack && !target.matches(FEATURE_NAMES)) return;
    const [before, now] = [formerNames.get(target) ?? target.defaultValue, target.value.trim()];
    if (!now) return;
    formerNames.set(target, now);
    if (!before || (isAttack ? attackNames() : [...attackNames(), ...featureNames()]).includes(before)) return;
    const parts = isAttack ? all(FEATURE_NAMES).filter((name) => name.value === before) : [];
    for (const field of [...all("[list=names]"), ...parts]) {
      const names = field.value.split(" or ");
      if (!names.includes(before)) continue;
      field.value = names.map((name) => (name === before ? now : name)).join(" or ");
      formerNames.set(field, now);
      field.dispatchEvent(new Event("input", { bubbles: true }));
    }
  });

  on("focusin", ({ target }) => {
    if (target.list?.id !== "names") return;
    target.list.replaceChildren(...[...new Set([...attackNames(), ...featureNames()])].map((name) => new Option(name)));
  });

  // Beside the form, the preview keeps the paragraph of the attack, feature or form in hand in view.
  function follow() {
    const name = document.activeElement.closest(".folded")?.querySelector("[data-headline]").value.trim();
    const paragraphs = all("[data-heading]", preview);
    const isNamed = (heading) => heading === name || heading.startsWith(`${name} (`) || heading.endsWith(`, ${name} Form`);
    const inHand = paragraphs.find((paragraph) => isNamed(paragraph.dataset.heading));
    paragraphs.forEach((paragraph) => paragraph.classList.toggle("in-hand", paragraph === inHand));
    if (inHand) preview.scrollTop = inHand.offsetTop - (preview.clientHeight - inHand.offsetHeight) / 2;
  }

  form.addEventListener("focusin", follow);
  preview.addEventListener("htmx:afterSettle", follow);

  // ---- Faults

  function faultyField() {
    const name = CSS.escape(document.querySelector("[data-fault]")?.dataset.fault ?? "");
    return name && form.querySelector(`[data-field="${name}"], [name="${name}"]`);
  }

  function reveal() {
    const field = faultyField();
    if (!field) return;
    field.classList.add("at-fault");
    show(field);
  }

  on("htmx:oobAfterSwap", () => {
    all(".at-fault").forEach((field) => field.classList.toggle("at-fault", field === faultyField()));
    if (document.querySelector("[data-reveal]")) reveal();
  });

  // ---- Leaving with unsaved work

  let unsaved = false;
  form.addEventListener("input", () => (unsaved = true));
  on("htmx:beforeOnLoad", ({ detail: { xhr } }) => {
    if (/^hx-redirect:/im.test(xhr.getAllResponseHeaders())) unsaved = false;
  });
  addEventListener("beforeunload", (event) => unsaved && event.preventDefault());

  if (!form.elements.version) form.elements.name?.select();
})();
