/* What is taken leaves the list, so the second half of a double tap would land on the next item's button. */
(() => {
  "use strict";

  const DOUBLE_TAP_MS = 400;
  let last = { at: -Infinity };

  function ignoreSecondTap(event) {
    if (event.detail === 0 || !event.target.closest("#pile button")) return;
    const tap = { at: event.timeStamp, x: event.clientX, y: event.clientY };
    // Not every phone counts taps in `detail`.
    const quick = tap.at - last.at < DOUBLE_TAP_MS && Math.hypot(tap.x - last.x, tap.y - last.y) < 20;
    if (quick || event.detail > 1) event.stopPropagation();
    last = tap;
  }

  document.addEventListener("click", ignoreSecondTap, true);
})();
