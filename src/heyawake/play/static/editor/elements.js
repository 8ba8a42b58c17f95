// @ts-check
// The page's own elements, which are always there.

/** @param {string} selector @returns {any[]} */
export const all = (selector) => [...document.querySelectorAll(selector)];
/** @param {string} selector */
export const find = (selector) => all(selector)[0];

/** @param {string} selector @param {(button: HTMLButtonElement) => unknown} action */
export function onClick(selector, action) {
  for (const button of all(selector)) {
    button.addEventListener("click", () => button.ariaDisabled === "true" || action(button));
  }
}

/**
 * Of a group of buttons, the one with this value.
 * @param {string} selector
 * @param {string} value
 */
export function press(selector, value) {
  for (const button of all(selector)) button.ariaPressed = String(button.value === value);
}

export function closeDialogs() {
  for (const dialog of all("dialog[open]")) dialog.close();
}

/**
 * The width and the height in two fields, or null once the browser has said what is wrong with them.
 * @param {string} within a selector
 */
export function sizeIn(within) {
  const fields = ["width", "height"].map((name) => find(`${within} [name=${name}]`));
  return fields.every((field) => field.reportValidity()) ? fields.map((field) => field.valueAsNumber) : null;
}

/**
 * A form would do this, but a sandboxed frame may not submit one.
 * @param {string} within a selector for some fields and their button
 * @param {() => unknown} action
 */
export function onSubmit(within, action) {
  onClick(`${within} button`, action);
  find(within).addEventListener("keydown", (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter" || event.isComposing || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    action();
  });
}
