/*
 * Keeps the keyboard's place when the control that has the focus is replaced or hidden. The focus goes to the same
 * control in the new markup, or else to what now stands around its place. It never goes to another button, which a
 * second Enter would press. A page's own script comes first: whatever it has focused stays so.
 */
(() => {
  "use strict";

  const CONTROLS = "a[href], button, input, select, textarea, summary, [tabindex]:not([data-stand-in])";
  const TYPED = "input:not([type=checkbox], [type=radio], [type=file]), select, textarea";
  const SUBJECT = "[type=hidden]:not([name=version], [name^=_])";
  const on = (type, listener) => document.addEventListener(type, listener, true);
  let held, opener, byKeyboard = true;

  // What a control is for. Its words count only if it has nothing else, because they often hold a number that changes.
  function purposeOf(control) {
    const marks = [...control.attributes].filter(({ name }) => /^(name|href|hx-(get|post|vals)|data-.*)$/.test(name));
    const said = marks.map(({ value }) => value).join() || control.ariaLabel || control.textContent;
    return [control.tagName, control.id || said, control.matches(TYPED) ? "" : control.value].join();
  }

  const like = (tag, purpose, within) => [...within.querySelectorAll(tag)].filter((it) => purposeOf(it) === purpose);

  const subjectOf = ({ form }) =>
    [form?.getAttribute("hx-post"), ...[...(form?.querySelectorAll(SUBJECT) ?? [])].map(({ value }) => value)].join();

  function markOf(control) {
    const path = [];
    for (let part = control; part !== document.body; part = part.parentElement) {
      path.unshift({ part, index: [...part.parentElement.children].indexOf(part) });
    }
    return { control, path };
  }

  // What now stands for each of its ancestors, from the innermost out.
  function surroundingsOf({ path }) {
    const around = [document.body];
    for (const { part, index } of path.slice(0, -1)) {
      const { children } = around[0];
      const heir = (part.id && document.getElementById(part.id)) || children[Math.min(index, children.length - 1)];
      if (part.isConnected) around.unshift(part);
      else if (heir && !heir.matches(CONTROLS)) around.unshift(heir);
    }
    return around.slice(0, -1);
  }

  function takes(element) {
    element.focus({ preventScroll: true });
    return document.activeElement === element && element.getClientRects().length > 0;
  }

  function standsIn(element) {
    if (element.matches(CONTROLS)) return takes(element);
    if (!element.offsetHeight) return false;
    element.tabIndex = -1;
    element.toggleAttribute("data-stand-in", true);
    return takes(element);
  }

  function restore(mark) {
    const { control } = mark;
    if (takes(control)) return;
    const around = surroundingsOf(mark);
    const stayed = around.findIndex((it) => mark.path.some(({ part }) => part === it));
    const twins = around.slice(0, stayed + 1).flatMap((it) => like(control.tagName, purposeOf(control), it));
    // A form's hidden fields say what it is about. A button that is now about something else is another button.
    const same = twins.filter((it) => subjectOf(it) === subjectOf(control));
    const isAlone = new Set(twins).size === 1 && (control.id || !control.matches("button"));
    if ((isAlone ? twins : same).some(takes)) return;
    if (byKeyboard) around.some(standsIn);
  }

  function check(changes = watcher.takeRecords()) {
    if (!held) return;
    const { control } = held;
    const shut = control.closest("dialog:not([open]), [hidden]");
    if (document.activeElement !== document.body && !(shut && document.activeElement === control)) return;
    // A page that disables a button while its request is out gives it back later.
    if (control.isConnected && control.disabled) return;
    const touched = changes.some((it) => it.target === control || [...it.removedNodes].some((node) => node.contains(control)));
    const inDialog = held.path.some(({ part }) => part.matches("dialog:not([open])"));
    const lost = inDialog ? opener : (touched || !control.getClientRects().length) && held;
    held = undefined;
    if (lost && (byKeyboard || (!inDialog && control.matches(TYPED)))) restore(lost);
  }

  const watcher = new MutationObserver(check);
  watcher.observe(document.body, { subtree: true, childList: true, attributeFilter: ["hidden", "open", "disabled"] });

  on("keydown", () => (byKeyboard = true));
  on("pointerdown", () => (byKeyboard = false));
  on("focusin", ({ target }) => {
    held = markOf(target);
    if (!target.closest("dialog")) opener = held;
  });
  // Whether it was left on purpose shows once the script that took the focus away has finished.
  on("focusout", ({ relatedTarget }) => relatedTarget || queueMicrotask(check));

  // ---- A control that loads its own page again, such as a list of customers, has the focus there too

  addEventListener("pagehide", () => {
    const control = byKeyboard && held?.control;
    if (!control || control.matches("a")) return;
    const [tag, purpose] = [control.tagName, purposeOf(control)];
    const index = like(tag, purpose, document).indexOf(control);
    sessionStorage.setItem("focus", JSON.stringify({ page: location.pathname, tag, purpose, index }));
  });

  const before = JSON.parse(sessionStorage.getItem("focus"));
  sessionStorage.removeItem("focus");
  if (before?.page === location.pathname && !document.querySelector("[autofocus]")) {
    like(before.tag, before.purpose, document)[before.index]?.focus();
  }
})();
