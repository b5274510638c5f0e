// Makes elements. A string always becomes text, so a name or a note is never read as markup.

/**
 * @typedef {Record<string, string|number|boolean|undefined>} Attributes Those that are false or undefined are left out.
 * @typedef {Node|string|false|undefined|null} Child Anything but a node or some text is left out.
 */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  return element;
}

/**
 * Replaces what an element holds.
 * @template {Element} E
 * @param {E} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => child || []));
  return element;
}

/**
 * Gives an element these children, and leaves in place those that it has already. A browser then lays out only the others.
 * @template {Element} E
 * @param {E} element
 * @param {Element[]} children
 */
export function arrange(element, children) {
  const wanted = new Set(children);
  for (const old of Array.from(element.children)) if (!wanted.has(old)) old.remove();
  let next = element.firstElementChild;
  for (const child of children) {
    if (child === next) next = next.nextElementSibling;
    else element.insertBefore(child, next);
  }
  return element;
}

/** Keeps elements from one drawing to the next, by the data that they show. */
export class Drawn {
  /** @type {Map<string, HTMLElement>} */
  #earlier = new Map();
  /** @type {Map<string, HTMLElement>} */
  #latest = new Map();

  /** Begins a drawing. What the last one did not use is forgotten. */
  begin() {
    [this.#earlier, this.#latest] = [this.#latest, new Map()];
  }

  /**
   * @param {unknown} data It differs from that of any other element in the drawing.
   * @param {() => HTMLElement} draw
   */
  of(data, draw) {
    const key = JSON.stringify(data);
    const element = this.#earlier.get(key) ?? draw();
    this.#latest.set(key, element);
    return element;
  }
}

/**
 * Makes an HTML element.
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return fill(setAttributes(document.createElement(tag), attributes), ...children);
}

/**
 * Makes an SVG element.
 * @template {keyof SVGElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(setAttributes(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes), ...children);
}

/**
 * @param {Child|Child[]} label
 * @param {(pressed: HTMLButtonElement) => unknown} press
 * @param {Attributes} attributes
 */
export function button(label, press, attributes = {}) {
  const made = h("button", { type: "button", ...attributes }, ...[label].flat());
  made.addEventListener("click", () => press(made));
  return made;
}

/**
 * @param {{value: string, label: string, about?: string}[]} options
 * @param {Attributes} attributes
 */
export function select(options, attributes = {}) {
  return h("select", attributes, ...options.map(({ value, label, about }) => h("option", { value }, about ? `${label}: ${about}` : label)));
}

/**
 * Finds an element that the page is known to have.
 * @template {Element} E
 * @param {string} selector
 * @param {new () => E} kind
 * @param {ParentNode} root
 */
export function find(selector, kind, root = document) {
  const found = root.querySelector(selector);
  if (!(found instanceof kind)) throw new Error(`The page lacks ${selector}.`);
  return found;
}

/**
 * Groups items, in the order in which their keys first appear.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => string} keyOf
 */
export function groupBy(items, keyOf) {
  /** @type {Map<string, T[]>} */
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/**
 * Gives an element the properties --colour and --lettering, the second of which can be read on the first.
 * @template {HTMLElement} E
 * @param {E} element
 * @param {string|undefined} colour Such as "#32763f".
 */
export function tint(element, colour) {
  if (!colour) return element;
  const [red, green, blue] = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
  element.style.setProperty("--colour", colour);
  element.style.setProperty("--lettering", 299 * red + 587 * green + 114 * blue < 135_000 ? "#fff" : "#1f2328");
  return element;
}

/**
 * Scrolls one pane just enough to show an element, or centres one that is far off.
 * @param {Element} element
 * @param {Element} pane
 */
export function reveal(element, pane) {
  const gap = 32;
  const [inner, outer] = [element.getBoundingClientRect(), pane.getBoundingClientRect()];
  const [above, below] = [inner.top - outer.top - gap, inner.bottom - outer.bottom + gap];
  if (inner.top > outer.bottom + 3 * gap || inner.bottom < outer.top - 3 * gap) pane.scrollTop += Math.min(above, (above + below) / 2);
  else if (above < 0) pane.scrollTop += above;
  else if (below > 0) pane.scrollTop += Math.min(above, below);
}

/** Holds where the board and the tables stand side by side. The style sheets know this width too. */
export const wideScreen = matchMedia("(min-width: 62rem)");
