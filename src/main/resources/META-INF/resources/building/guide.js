/* The builder's form is drawn again after each choice. Fields marked data-quiet wait for the next one. */
(() => {
  "use strict";

  const form = document.getElementById("guide");
  let unfolded = new Map();
  let typed = new Map();
  let restoring = false;
  let turnsThePage = false;
  const draftKey = `draft ${form.getAttribute("action")}`;
  const quietValues = (which) => [...form.querySelectorAll(which)].map((it) => [it.id, it.value]);
  const dropDraft = () => localStorage.removeItem(draftKey);

  function keepDraft() {
    const fields = [...new FormData(form)].filter(([name]) => name !== "_csrf");
    localStorage.setItem(draftKey, JSON.stringify({ fields, quiet: quietValues("[data-quiet][id]") }));
  }

  // The server draws the form from the draft's fields. A draft of a sheet that has since been saved is out of date.
  async function restoreDraft() {
    const draft = JSON.parse(localStorage.getItem(draftKey));
    if (!draft) return;
    const values = new FormData();
    draft.fields.forEach(([name, value]) => values.append(name, value));
    if (values.get("version") !== form.elements.version.value) return dropDraft();
    const source = document.getElementById("draft-notice");
    source.hidden = false;
    typed = new Map(draft.quiet);
    restoring = form.inert = true;
    try {
      await htmx.ajax("post", form.getAttribute("action"), { source, target: form, swap: "innerHTML", values });
    } finally {
      restoring = form.inert = false;
    }
  }

  form.addEventListener("input", keepDraft);

  form.addEventListener("change", ({ target }) => {
    if (target.matches("[data-quiet]")) return;
    // A field reports its change just before the button that was pressed to leave it, which sends the form anyway.
    if (target.matches("#roll")) setTimeout(() => form.matches(".htmx-request") || htmx.trigger(form, "redraw"), 200);
    else htmx.trigger(form, "redraw");
  });

  form.addEventListener("htmx:beforeSwap", ({ detail }) => {
    if (restoring) return;
    const pressed = detail.requestConfig.triggeringEvent?.submitter?.name;
    turnsThePage = pressed === "go";
    const keeps = pressed ? "#name" : "[data-quiet][id]";
    unfolded = new Map([...form.querySelectorAll("details[id]")].map((it) => [it.id, it.open]));
    typed = new Map(quietValues(keeps));
  });

  form.addEventListener("submit", keepDraft);

  form.addEventListener("htmx:afterSwap", () => {
    for (const it of form.querySelectorAll("details[id]")) it.open = unfolded.get(it.id) ?? it.open;
    for (const it of form.querySelectorAll("[data-quiet][id]")) it.value = typed.get(it.id) ?? it.value;
    if (localStorage.getItem(draftKey)) keepDraft();
    const step = form.querySelector(".steps [aria-current]");
    if (turnsThePage) step?.focus({ preventScroll: true });
    if (step) step.parentElement.scrollLeft = step.offsetLeft - step.parentElement.clientWidth / 2;
  });

  form.addEventListener("htmx:beforeOnLoad", ({ detail }) => {
    if (detail.xhr.getResponseHeader("HX-Redirect")) dropDraft();
  });
  document.addEventListener("click", ({ target }) => {
    if (target.closest("[data-drop-draft]")) dropDraft();
  });
  document.addEventListener("DOMContentLoaded", restoreDraft);
})();
