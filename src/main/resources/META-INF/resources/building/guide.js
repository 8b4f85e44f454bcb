/* The builder's form is drawn again after each choice. Fields marked data-quiet wait for the next one. */
(() => {
  "use strict";

  const form = document.getElementById("guide");
  let unfolded = new Map();
  let typed = new Map();
  let unsaved = false;

  form.addEventListener("change", ({ target }) => {
    unsaved = true;
    if (target.matches("[data-quiet]")) return;
    // A field reports its change just before the button that was pressed to leave it, which sends the form anyway.
    if (target.matches("#roll")) setTimeout(() => form.matches(".htmx-request") || htmx.trigger(form, "redraw"), 200);
    else htmx.trigger(form, "redraw");
  });

  form.addEventListener("htmx:beforeSwap", ({ detail }) => {
    const pressed = detail.requestConfig.triggeringEvent?.submitter?.name;
    const keeps = pressed ? "#name" : "[data-quiet][id]";
    unfolded = new Map([...form.querySelectorAll("details[id]")].map((it) => [it.id, it.open]));
    typed = new Map([...form.querySelectorAll(keeps)].map((it) => [it.id, it.value]));
  });

  form.addEventListener("htmx:afterSwap", () => {
    for (const it of form.querySelectorAll("details[id]")) it.open = unfolded.get(it.id) ?? it.open;
    for (const it of form.querySelectorAll("[data-quiet][id]")) it.value = typed.get(it.id) ?? it.value;
    const step = form.querySelector(".steps [aria-current]");
    if (step) step.parentElement.scrollLeft = step.offsetLeft - step.parentElement.clientWidth / 2;
  });

  form.addEventListener("htmx:beforeOnLoad", ({ detail }) => {
    if (detail.xhr.getResponseHeader("HX-Redirect")) unsaved = false;
  });
  document.addEventListener("click", ({ target }) => {
    if (target.closest(".leave a, .guide-page > details button")) unsaved = false;
  });
  addEventListener("beforeunload", (event) => unsaved && event.preventDefault());
})();
