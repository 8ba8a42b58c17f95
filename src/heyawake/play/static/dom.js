// Making elements. Strings always become text nodes, never markup.

export const byId = (id) => document.getElementById(id);

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

export const html = (tag, attributes = {}, ...children) =>
  filled(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export function button(label, action, attributes = {}) {
  const element = html("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", action);
  return element;
}

// A button that is really disabled would drop the keyboard's focus.
export const enable = (element, enabled) => element.setAttribute("aria-disabled", !enabled);

// What has just come under the hand takes no tap for a moment, as one may be on its way.
export const deafen = (root) => root.animate({ pointerEvents: ["none", "none"] }, 400);

export function bringIntoView(element, root) {
  const { top } = element.getBoundingClientRect();
  element.scrollIntoView({ block: "nearest" });
  if (element.getBoundingClientRect().top !== top) deafen(root);
}
