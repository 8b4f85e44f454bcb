/* Choosing spells: counts the ticks, and shows a spell's card. */
(() => {
  "use strict";

  const about = document.getElementById("about");

  document.addEventListener("change", ({ target: { form } }) => {
    if (!form?.dataset.most) return;
    const ticked = form.querySelectorAll("[name=spell]:checked").length;
    const count = form.querySelector("output");
    count.value = ticked;
    count.classList.toggle("over", ticked > Number(form.dataset.most));
  });

  document.addEventListener("htmx:afterSwap", ({ target }) => about.contains(target) && about.showModal());
  about.addEventListener("click", ({ target }) => target === about && about.close());
})();
