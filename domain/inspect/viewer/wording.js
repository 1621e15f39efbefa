// How places, options and values are put into words.

/** @import { Point } from "viewer/lines.js" */
/** @import { Option } from "viewer/options.js" */
/** @import { Scene } from "viewer/scene.js" */

/** As the command line prints it, which rounds a tie to even. @param {number} value @param {number} places */
export function decimals(value, places) {
  const isTie = Math.abs(value * 2 ** (places + 1)) % 2 === 1;
  const scale = 10 ** places;
  return (isTie ? (2 * Math.round((value * scale) / 2)) / scale : value).toFixed(places);
}

/** @param {Point} point */
export const placeText = ({ x, y }) => `${decimals(x, 1)}, ${decimals(y, 1)}`;

/** Such as "strike guards 2" or "move_to (3.0, 4.5)". @param {Scene} scene @param {Option} option */
export const optionText = (scene, option) =>
  `${option.action} ${option.target ? scene.nameOf(option.target) : `(${placeText(option)})`}`;

/** @param {unknown} value */
export const valueText = (value) =>
  typeof value === "string" ? value : JSON.stringify(value).replaceAll(",", ", ");
