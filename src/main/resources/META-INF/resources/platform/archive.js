// Sends a form's one file as the request's body. As a multipart form it would be stored before its sender is known.
document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.dataset.archive) return;
  event.preventDefault();

  const MOST_GIGABYTES = 2;
  const file = form.querySelector("[type=file]").files[0];
  const progress = form.querySelector("progress");
  const status = form.querySelector("[role=status]");
  const place = form.querySelector(".form-message");
  const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const setBusy = (busy) => {
    form.querySelector(":scope > button").disabled = busy;
    progress.parentElement.hidden = !busy;
  };
  const refuse = (text) => {
    const message = element("div", { className: "message" });
    message.setAttribute("role", "alert");
    const dismiss = element("button", { type: "button", textContent: "×", ariaLabel: "Dismiss", onclick: () => message.remove() });
    message.append(element("span", { textContent: text }), dismiss);
    place.replaceChildren(message);
    setBusy(false);
  };
  if (file.size > MOST_GIGABYTES * 2 ** 30) return refuse(`This file is too large: the limit is ${MOST_GIGABYTES} GB.`);

  // It stays the same for one file, so trying again after a lost answer does not import it twice.
  form.dataset.key ??= crypto.getRandomValues(new Uint32Array(4)).join("-");
  const request = new XMLHttpRequest();
  request.open("POST", form.action);
  request.setRequestHeader("Content-Type", "application/zip");
  request.setRequestHeader("HX-Request", "true");
  request.setRequestHeader("HX-Current-URL", location.href);
  request.setRequestHeader("Idempotency-Key", `${form.dataset.key}-${file.size}-${file.lastModified}`);
  request.setRequestHeader("X-CSRF-Token", document.querySelector("meta[name=csrf-token]").content);
  request.upload.onprogress = ({ loaded, total }) => (progress.value = loaded / total);
  request.upload.onload = () => {
    progress.removeAttribute("value");
    status.textContent = form.dataset.archive;
  };
  request.onerror = () => refuse("The server could not be reached. Check your connection and try again.");
  request.onload = () => {
    const next = request.getResponseHeader("HX-Redirect");
    if (next) return location.assign(next);
    if (request.status === 413) return refuse("This file is more than the server or its proxy accepts at once.");
    const ours = request.getResponseHeader("Content-Type")?.startsWith("text/plain");
    refuse((ours && request.responseText) || `The server answered with error ${request.status}. Try again.`);
  };
  place.replaceChildren();
  status.textContent = "Sending…";
  progress.value = 0;
  setBusy(true);
  request.send(file);
}, true);
