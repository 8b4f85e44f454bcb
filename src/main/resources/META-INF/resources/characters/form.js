// Adds and removes the attacks of the character form.
document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-remove-attack]")) {
    target.closest(".attack-line").remove();
    document.querySelector("[data-add-attack]").focus({ preventScroll: true });
  }
  if (target.matches("[data-add-attack]")) {
    const attacks = document.getElementById("attacks");
    attacks.append(document.getElementById(target.dataset.addAttack).content.cloneNode(true));
    attacks.lastElementChild.querySelector("label > *").focus();
  }
});
