// Makes each group of buttons one stop for Tab. Up and Down move within it.

/** @param {Element} group */
const itemsOf = (group) =>
  [...group.querySelectorAll("button, summary")].filter(
    /** @returns {item is HTMLElement} */ (item) => item.checkVisibility(),
  );

export function bindGroups() {
  for (const group of document.querySelectorAll("[data-group]")) {
    if (!(group instanceof HTMLElement)) continue;
    group.tabIndex = 0;
    for (const button of group.querySelectorAll("button")) button.tabIndex = -1;
    group.addEventListener("focusin", ({ target }) => {
      // So that Shift+Tab leaves the group, and does not stop at the group itself.
      if (target !== group) group.tabIndex = -1;
      else if (group.matches(":focus-visible")) {
        const items = itemsOf(group);
        (items.find((item) => item.ariaCurrent === "true") ?? items[0])?.focus();
      }
    });
    group.addEventListener("keydown", (event) => {
      const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
      if (!step || event.target instanceof HTMLSelectElement) return;
      event.preventDefault();
      const items = itemsOf(group);
      items[items.findIndex((item) => item === event.target) + step]?.focus();
    });
  }
  // A button that is taken away while it has the focus gives no event.
  addEventListener("keydown", ({ key }) => {
    for (const group of key === "Tab" ? document.querySelectorAll("[data-group]") : []) {
      if (!group.contains(document.activeElement)) group.setAttribute("tabindex", "0");
    }
  });
}
