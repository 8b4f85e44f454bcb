// The + and − buttons of the encounter builder change the count beside them, which then saves like a typed one.
document.addEventListener("click", ({ target }) => {
  if (!target.matches("[data-step]")) return;
  const { count } = target.form.elements;
  count.value = Math.max(1, (parseInt(count.value, 10) || 0) + Number(target.dataset.step));
  count.dispatchEvent(new Event("change", { bubbles: true }));
});

// Enter goes to the best match and does not add it unseen, because the list may be a keystroke behind.
document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches(".finder [type=search]")) return;
  event.preventDefault();
  document.querySelector(".match")?.focus();
});

// The list sends the request, because htmx drops a queued one whose button the next search has replaced.
// Numbering the taps tells each apart from a retry of the one before.
let taps = 0;
document.addEventListener("click", ({ target }) => {
  const match = target.closest(".match");
  if (!match) return;
  const source = match.parentElement;
  const values = { creature: match.value, tap: ++taps };
  htmx.ajax("post", source.dataset.addTo, { source, values, target: "#groups", swap: "beforeend" });
});
