// Builds elements. Strings only ever become text nodes, so no name is read as markup.

import { clamp } from "viewer/series.js";

/** @typedef {Node | string | false | undefined} Child */

/** @param {string} id */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

/** @param {string} id */
export const canvasById = (id) => /** @type {HTMLCanvasElement} */ (byId(id));

/** @param {HTMLCanvasElement} canvas */
export const penOf = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

/**
 * Clears a canvas and sizes it for the screen. Its pen then draws in CSS pixels.
 * @param {HTMLCanvasElement} canvas @param {number} width @param {number} height
 */
export function freshPen(canvas, width, height) {
  const [across, down] = [width, height].map((side) =>
    Math.max(1, Math.round(side * devicePixelRatio)),
  );
  if (canvas.width !== across || canvas.height !== down)
    Object.assign(canvas, { width: across, height: down });
  const pen = penOf(canvas);
  pen.reset();
  pen.scale(devicePixelRatio, devicePixelRatio);
  return pen;
}

/**
 * @param {string} selector a tag and its classes, such as "span.name"
 * @param {Record<string, string | number | boolean>} [attributes] those that start with -- are CSS properties
 * @param {Child[]} children
 */
export function element(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const made = document.createElement(tag);
  made.classList.add(...classes);
  // Tab stops at their group.
  if (tag === "button" || tag === "summary") made.tabIndex = -1;
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("--")) made.style.setProperty(name, String(value));
    else made.setAttribute(name, String(value));
  }
  for (const child of children) if (child) made.append(child);
  return made;
}

/** @param {Element} old @param {Element} fresh */
function copyAttributes(old, fresh) {
  for (const name of old.getAttributeNames()) {
    // What the reader has unfolded stays so.
    if (name !== "open" && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}

/**
 * Makes the children of `parent` like these, in place, so that clicks and focus survive play.
 * @param {Element} parent @param {(Node | false | undefined)[]} children
 */
export function patch(parent, children) {
  const wanted = children.filter((child) => child instanceof Node);
  wanted.forEach((fresh, index) => {
    const old = parent.childNodes[index];
    if (!old) parent.append(fresh);
    else if (old.isEqualNode(fresh)) return;
    else if (old instanceof Element && fresh instanceof Element && old.tagName === fresh.tagName) {
      copyAttributes(old, fresh);
      patch(old, [...fresh.childNodes]);
    } else old.replaceWith(fresh);
  });
  while (parent.childNodes.length > wanted.length) parent.lastChild?.remove();
}

/** @param {number} share */
export const percent = (share) => `${(clamp(share, 0, 1) * 100).toFixed(2)}%`;

/** @param {string} colour */
export const dot = (colour) => element("i.dot", { "--colour": colour });

/** @param {number} share @param {string} colour */
export const bar = (share, colour) =>
  element("i.bar", { "--share": percent(share), "--colour": colour });

/** An entry of a legend. @param {string} colour @param {string} name */
export const key = (colour, name) => element("span.key", {}, dot(colour), name);

/** @param {string} text */
export const note = (text) => element("p.quiet", {}, text);

/** Of the panel under the map. @param {string} title @param {string} remark */
export const panelHeading = (title, remark) =>
  element(
    "div.heading",
    {},
    element("h3.name", {}, title),
    element("span.name.quiet", { title: remark }, remark),
    element("button.tool", { "data-close": "answer", "aria-label": "Close the answer" }, "×"),
  );

/** @param {string[]} headings @param {Child[][]} rows */
export function table(headings, rows) {
  const row = (/** @type {string} */ tag, /** @type {Child[]} */ cells) =>
    element("tr", {}, ...cells.map((cell) => element(tag, {}, cell)));
  return element("table", {}, row("th", headings), ...rows.map((cells) => row("td", cells)));
}
