// Reads the film of film.go: the game at every line.

/** @import { Block, Line, Picture, Plot, Round } from "../assets/protocol.js" */

/**
 * @typedef {{scenes: number[][], at: number[]}} Reel
 * @typedef {Reel & {parts: string[]}} PictureReel
 * @typedef {Reel & {pieces: (Block & {continues?: boolean})[]}} TableReel
 * @typedef {{line: number, from: string, to: string, fromHas: string, toHas: string, amount: string, purpose: string, stock?: string, shares?: boolean}} Transfer
 * @typedef {{board: PictureReel, chart: PictureReel, tables: TableReel, next: string[], story: Line[], rounds: Round[], plots: Plot[], ledger: Transfer[]}} Film
 */

/**
 * @param {string} base64
 * @returns {Promise<Film>}
 */
export function unpack(base64) {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

/**
 * @param {Reel} reel
 * @param {number} line Before the first line, the game is as it is after it.
 */
function sceneAt({ scenes, at }, line) {
  return scenes[at[Math.max(line, 1) - 1]];
}

/**
 * @param {PictureReel} reel
 * @param {number} line
 * @returns {Picture}
 */
export function pictureAt(reel, line) {
  const [width, height, ...numbers] = sceneAt(reel, line);
  return { width, height, parts: numbers.map((number) => reel.parts[number]) };
}

/**
 * @param {TableReel} reel
 * @param {number} line
 */
export function blocksAt(reel, line) {
  /** @type {Block[]} */
  const blocks = [];
  for (const { text, heading, rows, continues } of sceneAt(reel, line).map((number) => reel.pieces[number])) {
    if (continues) blocks.at(-1)?.rows?.push(...(rows ?? []));
    else blocks.push({ text, heading, rows: rows && [...rows] });
  }
  return blocks;
}
