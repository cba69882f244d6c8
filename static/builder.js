// The builder without reloads. Its links and forms work alone; this sends them one at a time, and keeps the
// player's place as each answer replaces the page's middle.
(() => {
  const builder = () => document.getElementById("builder");
  const announcer = document.getElementById("announcer");
  const queue = [];
  const folds = new Map();
  const openFolds = new Set();
  let answer = null;
  let leaving = false;
  let released = Promise.resolve();

  // A button that is replaced under a finger loses its tap, so an answer waits for the finger to lift.
  document.addEventListener("pointerdown", () => {
    released = new Promise((resolve) => {
      for (const type of ["pointerup", "pointercancel"]) {
        document.addEventListener(type, () => setTimeout(resolve, 50), { once: true });
      }
      setTimeout(resolve, 1000);
    });
  });

  document.addEventListener("click", (event) => {
    const control = event.target.closest("#builder :is(button, a[data-opens])");
    if (!control || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (event.detail > 1 && !("repeats" in control.dataset)) {
      // The second half of a double click, which may have landed on whatever the first half moved there.
      event.preventDefault();
    } else if (control.href) {
      event.preventDefault();
      enqueue({ verb: "GET", url: control.href.split("#")[0], control });
    }
  });

  document.addEventListener("submit", (event) => {
    if (!event.target.closest("#builder")) return;
    const control = event.submitter;
    if ("leaves" in event.target.dataset) {
      // Whatever was tapped before this must be saved first.
      if (!queue.length) return;
      leaving = true;
      return event.preventDefault();
    }
    event.preventDefault();
    const values = new FormData(event.target, control);
    enqueue({ verb: "POST", url: event.target.getAttribute("action"), values, control });
  });

  // The answer to a change fills only the folds that were open. Opening another fetches the whole panel.
  document.addEventListener("toggle", ({ target }) => {
    if (!target.matches("#builder [open]") || !target.querySelector(":scope > [data-unfilled]")) return;
    if (!queue.some(({ control }) => control === target)) enqueue({ verb: "GET", control: target });
  }, true);

  document.addEventListener("htmx:beforeSwap", ({ detail }) => {
    if (detail.shouldSwap) answer = { html: detail.serverResponse, refused: detail.xhr.status >= 400 };
    detail.shouldSwap = false;
  });

  async function enqueue(tap) {
    const isRepeat = tap.values && queue.some(({ control }) => control.id === tap.control.id);
    if (isRepeat && !("repeats" in tap.control.dataset)) return;
    tap.control.classList.add("htmx-request");
    if (queue.push(tap) > 1) return;
    while (queue.length && (await send(queue[0]))) queue.shift();
    if (leaving && !queue.length) builder().querySelector("[data-leaves] button")?.click();
    leaving = false;
    // Taps made before a refusal or a failure could be seen are dropped with it.
    for (const { control } of queue.splice(0)) control.classList.remove("htmx-request");
  }

  async function send({ verb, url = builder().dataset.url, values, control }) {
    // Only this page's own earlier taps have moved the position since the form was filled in.
    values?.set("position", builder().dataset.position);
    values?.set("unfolded", unfolded());
    answer = null;
    await htmx.ajax(verb, url, { source: announcer, values }).catch(() => {});
    if (!answer) return false;
    await released;
    show(answer.html, control);
    return !answer.refused;
  }

  // A shelf with nothing to buy leaves the page, and is still open when a sale brings it back.
  function unfolded() {
    for (const { dataset, open } of builder().querySelectorAll("[data-fold]")) {
      if (open) openFolds.add(dataset.fold);
      else openFolds.delete(dataset.fold);
    }
    return [...openFolds].join(" ");
  }

  function show(html, control) {
    const panelBefore = builder().dataset.url;
    for (const { id, open } of builder().querySelectorAll("details[id]")) folds.set(id, open);
    const landmarks = landmarksAround(document.getElementById(control.id));
    const typing = document.activeElement.matches("#builder input[id]") ? document.activeElement : null;

    htmx.swap(builder(), html, { swapStyle: "outerHTML", swapDelay: 0, settleDelay: 0 });
    history.replaceState(null, "", builder().dataset.url);
    announcer.textContent = builder().dataset.announcement;
    for (const [id, open] of folds) document.getElementById(id)?.toggleAttribute("open", open);

    const panel = document.getElementById("panel");
    if (panel && (builder().dataset.url !== panelBefore || control.href)) return reveal(panel);
    const landmark = landmarks.find(({ id }) => isShown(document.getElementById(id)));
    const element = landmark && document.getElementById(landmark.id);
    if (element) scrollBy(0, element.getBoundingClientRect().top - landmark.top);
    const field = typing && document.getElementById(typing.id);
    if (field && typing.form !== control.form) field.value = typing.value;
    const handle = control.dataset.fold ? element?.querySelector("summary") : element;
    const held = handle?.matches("a, button:enabled, summary") ? handle : panel;
    const focus = field ?? held ?? document.getElementById("hire");
    focus.focus({ preventScroll: true });
  }

  // The control and what holds it, innermost first: the first to outlive a change stays where it was on the screen.
  function landmarksAround(control) {
    const landmarks = [];
    for (let element = control; element; element = element.parentElement.closest("#builder [id]")) {
      landmarks.push({ id: element.id, top: element.getBoundingClientRect().top });
    }
    return landmarks;
  }

  const isShown = (element) => element && !element.parentElement.closest("details:not([open])");

  function reveal(panel) {
    const tab = panel.previousElementSibling;
    const isBelowTab = panel.offsetLeft === tab.offsetLeft;
    const clear = builder().querySelector(".totals").offsetHeight + 8;
    const distance = (isBelowTab ? tab : panel).getBoundingClientRect().top - clear;
    if (isBelowTab || distance < 0) scrollBy(0, distance);
    panel.focus({ preventScroll: true });
  }
})();
