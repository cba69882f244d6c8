// One panel at a time. Each keeps its place, and the open one stays open through a reload.
export function startTabs(table) {
  const panels = [...table.querySelectorAll("[data-panel]")];
  const tabs = [...table.querySelectorAll("button[aria-controls]")];
  const places = new Map();
  let open = null;

  function show(id) {
    places.set(open, scrollY);
    open = id;
    for (const panel of panels) panel.hidden = panel.id !== id;
    for (const tab of tabs) tab.ariaCurrent = tab.getAttribute("aria-controls") === id ? "true" : null;
    history.replaceState({ panel: id }, "");
    scrollTo(0, places.get(id) ?? 0);
  }

  for (const tab of tabs) tab.addEventListener("click", () => show(tab.getAttribute("aria-controls")));
  show((panels.find((panel) => panel.id === history.state?.panel) ?? panels[0]).id);
}
