// Unpacks the records that domain/inspect/replay/bodies.hpp describes.

/** @import { Agent } from "viewer/agent.js" */
/**
 * @typedef {object} Roll
 * @property {(id: string, team: string) => Agent} enlist
 * @property {(agent: Agent, tick: number) => void} dismiss
 * @property {(tick: number) => void} reach
 */

const [POSE, GONE, NEWCOMER] = [0, 1, 2];
const SCALES = [1, 1000, 1000, 1000, 100, 100, 1];

class Cursor {
  at = 0;

  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }

  /** By arithmetic, as shifts have only 32 bits. */
  whole() {
    for (let value = 0, weight = 1; ; weight *= 128) {
      const byte = this.bytes[this.at++];
      value += (byte & 127) * weight;
      if (!(byte > 127)) return value;
    }
  }

  signed() {
    const zigzag = this.whole();
    return zigzag % 2 === 0 ? zigzag / 2 : -(zigzag + 1) / 2;
  }

  text() {
    const length = this.whole();
    return new TextDecoder().decode(this.bytes.subarray(this.at, (this.at += length)));
  }
}

export class BodyReader {
  /** @type {{agent: Agent, sums: number[]}[]} */
  #bodies = [];
  #pose = new Float64Array(SCALES.length);

  /** @param {Uint8Array} bytes whole records @param {Roll} roll */
  take(bytes, roll) {
    for (const cursor = new Cursor(bytes); cursor.at < bytes.length;) {
      const head = cursor.whole();
      const [sort, body] = [head & 3, this.#bodies[head >>> 2]];
      if (sort === POSE) {
        for (let index = 0; index < SCALES.length; index++)
          this.#pose[index] = (body.sums[index] += cursor.signed()) / SCALES[index];
        body.agent.addPose(this.#pose);
      } else if (sort === GONE) roll.dismiss(body.agent, cursor.signed());
      else if (sort === NEWCOMER) {
        const agent = roll.enlist(cursor.text(), cursor.text());
        this.#bodies.push({ agent, sums: SCALES.map(() => 0) });
      } else roll.reach(cursor.signed());
    }
  }
}
