/*
 * The import pages: dropping a file, progress while a request runs, and corrections that were typed but not applied.
 *   data-progress="/url"  the form shows what that address reports while it waits for its answer
 */
(() => {
  "use strict";

  const POLL_MS = 300;
  const LONGEST_FIELD = 200000;
  const on = (type, listener) => document.addEventListener(type, listener);
  const picker = () => document.querySelector("#import input[type=file]");

  function sendFile() {
    const { files, dataset, form } = picker();
    const tooLarge = files[0]?.size > dataset.mostMegabytes * 2 ** 20;
    picker().setCustomValidity(tooLarge ? `The file is too large: the limit is ${dataset.mostMegabytes} MB.` : "");
    if (files.length) form.requestSubmit();
  }

  on("change", ({ target }) => target === picker() && sendFile());
  for (const type of ["dragover", "dragleave", "drop"]) {
    on(type, (event) => {
      if (!picker() || !event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("import-dropping", type === "dragover");
      if (type !== "drop") return;
      const first = new DataTransfer();
      first.items.add(event.dataTransfer.files[0]);
      picker().files = first.files;
      sendFile();
    });
  }

  on("input", ({ target }) => {
    target.closest("[data-correction]")?.setAttribute("data-changed", "");
    // Text that is typed after a file was refused is what is meant now.
    if (!target.matches("#import textarea")) return;
    picker().value = "";
    picker().setCustomValidity("");
  });

  // A pack takes all of a kind, or single entries.
  on("change", ({ target }) => {
    const kind = target.closest("#pack fieldset");
    if (!kind) return;
    const others = target.name === "all" ? ".pack-names :checked" : "[name=all]";
    kind.querySelectorAll(others).forEach((box) => (box.checked = false));
    target.form.querySelector("button").disabled = !target.form.querySelector(":checked");
  });

  // A form's field takes less than a file does.
  on("htmx:configRequest", ({ target, detail: { formData } }) => {
    const text = target.matches("#import") && !picker().files.length && formData.get("text");
    if (!text || text.length < LONGEST_FIELD) return;
    formData.delete("text");
    formData.set("file", new File(["\uFEFF", text], "pasted.txt"));
  });

  on("htmx:confirm", (event) => {
    const changed = event.target.matches("[data-confirms]") && document.querySelector("[data-correction][data-changed]");
    if (changed && !confirm("Some changes have not been applied. Save without them?")) event.preventDefault();
  });

  on("htmx:beforeSend", ({ target: form, detail: { xhr } }) => {
    if (!form.dataset.progress) return;
    const box = form.querySelector(".import-progress");
    const [words, bar] = box.children;
    let sent = false;
    const show = (text, done, total) => {
      if (xhr.readyState === XMLHttpRequest.DONE) return;
      box.hidden = false;
      words.textContent = text;
      if (total) bar.value = done / total;
      else bar.removeAttribute("value");
    };
    xhr.upload.addEventListener("progress", ({ loaded, total }) => loaded < total && show("Sending the file", loaded, total));
    xhr.upload.addEventListener("load", () => (sent = true));
    const timer = setInterval(async () => {
      if (!sent && picker()) return;
      const answer = await fetch(form.dataset.progress).catch(() => null);
      if (!answer?.ok) return;
      const { doing, done, total } = await answer.json();
      show(total ? `${doing}: ${done.toLocaleString()} of ${total.toLocaleString()}` : doing, done, total);
    }, POLL_MS);
    xhr.addEventListener("loadend", () => {
      clearInterval(timer);
      box.hidden = true;
    });
  });
})();
