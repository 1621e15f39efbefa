// Reads the chunks of the trace: from the page itself, or from the server that follows a game.

/** @import { Line } from "viewer/lines.js" */

/** A double would round two 64-bit handles to one. */
const LONG_ID = /("(?:agent|board|subject|target)"\s*:\s*)(-?\d{16,})(?=\s*[,}])/g;

/** By their owners' names in base64. */
const packed = new Map(
  [...document.querySelectorAll("script[data-owner]")].map((script) => [
    script.getAttribute("data-owner"),
    script,
  ]),
);

export const isServed = packed.size === 0;
export const isCutShort = document.querySelector("[data-cut-short]") !== null;

/** The game has begun its trace again, so what has been read no longer fits. */
export class Restart extends Error {}

/** The server's name for the run that this page shows. @type {string | null | undefined} */
let run;

/** @param {string} piece a zlib stream, in base64 */
async function inflate(piece) {
  const letters = atob(piece);
  const bytes = new Uint8Array(letters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = letters.charCodeAt(index);
  const plain = new Response(bytes).body?.pipeThrough(new DecompressionStream("deflate"));
  return new Response(plain).arrayBuffer();
}

export class Chunk {
  #name;
  #bytesRead = 0;

  /** @param {string} owner "bodies", "scene", "shapes", "agent ID" or "board ID" */
  constructor(owner) {
    this.#name = btoa(String.fromCharCode(...new TextEncoder().encode(owner)));
  }

  /** Visits what is new since the last call. @param {(bytes: Uint8Array) => void} visit */
  async read(visit) {
    for await (const buffer of isServed ? this.#fetchPieces() : this.#unpackPieces()) {
      this.#bytesRead += buffer.byteLength;
      visit(new Uint8Array(buffer));
    }
  }

  /** @param {(line: Line) => void} visit */
  readLines(visit) {
    return this.read((bytes) => {
      const lines = new TextDecoder().decode(bytes).replace(LONG_ID, '$1"$2"').split("\n");
      for (const line of lines) if (line) visit(JSON.parse(line));
    });
  }

  #unpackPieces() {
    const text = this.#bytesRead === 0 && packed.get(this.#name)?.textContent;
    return (text || "").split(/\s+/).filter(Boolean).map(inflate);
  }

  async *#fetchPieces() {
    // The server stops at about twice this, if it has more.
    const fullPiece = 2 ** 20;
    for (let size = fullPiece; size >= fullPiece;) {
      const response = await fetch(`/trace/${this.#bytesRead}/${this.#name}`);
      if (!response.ok) throw new TypeError(response.statusText);
      run ??= response.headers.get("Coderack-Run");
      if (run !== response.headers.get("Coderack-Run")) throw new Restart();
      const buffer = await response.arrayBuffer();
      size = buffer.byteLength;
      yield buffer;
    }
  }
}
