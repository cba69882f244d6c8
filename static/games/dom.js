/** Make an element. Text among the children stays text, and null or false is left out. */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter(Boolean));
  return made;
}

export const button = (text, onclick, className = "") => element("button", { type: "button", className: `button ${className}`, onclick }, text);

/** Replace the children only if they read differently, so that a live region does not repeat itself. */
export function update(parent, children) {
  const wanted = children.filter(Boolean);
  if (parent.textContent !== wanted.map((child) => child.textContent).join("")) parent.replaceChildren(...wanted);
}
