// How places, options and values are put into words.

/** @import { Point } from "viewer/lines.js" */
/** @import { Option } from "viewer/mind.js" */
/** @import { Scene } from "viewer/scene.js" */

/** @param {Point} point */
export const placeText = ({ x, y }) => `${x.toFixed(1)}, ${y.toFixed(1)}`;

/** Such as "strike guards 2" or "move_to (3.0, 4.5)". @param {Scene} scene @param {Option} option */
export const optionText = (scene, option) =>
  `${option.action} ${option.target ? scene.nameOf(option.target) : `(${placeText(option)})`}`;

/** @param {unknown} value */
export const valueText = (value) =>
  typeof value === "string" ? value : JSON.stringify(value).replaceAll(",", ", ");
