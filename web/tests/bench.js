// Times the built page in Chromium: `npm --prefix web run bench`, after `web/build`,
// `cargo build --release` and `cargo bench --bench screens`.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Game, LAPTOP, PAGE, PHONE, ROOT, launch, run } from "./harness.js";

const RUNS = 5;
const { browser } = await launch("chromium");

/** @param {number[]} values */
const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];

/**
 * Does something in a fresh profile.
 * @template T @param {import("puppeteer-core").Viewport} viewport @param {(game: Game) => Promise<T>} work
 */
async function fresh(viewport, work) {
  const profile = await browser.createBrowserContext();
  const game = new Game(await profile.newPage());
  await game.page.setViewport(viewport);
  return work(game).finally(() => profile.close());
}

/**
 * Milliseconds from pressing a key until the screen's words match, timed inside the page.
 * @param {Game} game @param {string} key @param {string} pattern
 * @returns {Promise<number>}
 */
function response(game, key, pattern) {
  return game.page.evaluate(
    (key, pattern) =>
      new Promise((done, fail) => {
        setTimeout(() => fail(new Error(`the screen never said ${pattern}`)), 60_000);
        const [words, start] = [/** @type {HTMLElement} */ (document.getElementById("words")), performance.now()];
        const look = () => new RegExp(pattern).test(words.textContent) && done(performance.now() - start);
        new MutationObserver(look).observe(words, { childList: true });
        for (const name of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(name, { key }));
      }),
    key,
    pattern,
  );
}

/** @param {Game} game @param {string[]} names */
async function setUp(game, names) {
  await game.open("");
  for (const name of ["PLAY KALAH", ...names]) await game.choose(name);
}

/** @param {Game} game @returns {Promise<number>} */
async function opening(game) {
  await game.page.goto(PAGE);
  return game.page.evaluate(async () => {
    while (!document.getElementById("words")?.textContent) await new Promise(requestAnimationFrame);
    return performance.now();
  });
}

/** Two computers sow on 12x10. @param {Game} game @returns {Promise<number>} */
async function framesASecond(game) {
  await setUp(game, [...Array(6).fill("Holes per Side +"), ...Array(6).fill("Chips per Hole +"), "Player 1", "START GAME"]);
  await game.page.emulateCPUThrottling(4);
  return game.page.evaluate(async () => {
    let frames = 0;
    for (const start = performance.now(); performance.now() - start < 5000; frames++) await new Promise(requestAnimationFrame);
    return frames / 5;
  });
}

/** @param {Game} game */
async function idleShare(game) {
  await game.open("play=kalah");
  await sleep(3000);
  const before = (await game.page.metrics()).TaskDuration ?? NaN;
  await sleep(5000);
  return (((await game.page.metrics()).TaskDuration ?? NaN) - before) * 20;
}

/** @param {Game} game */
async function moveNow(game) {
  await setUp(game, [...Array(17).fill("Skill Level +"), "Which Player First +", "START GAME"]);
  await game.expect("MOVE NOW");
  return response(game, "n", "Computer sowed");
}

/** Level 20 solves the start, and then also looks for a move as good. @param {Game} game */
async function solving(game) {
  await setUp(game, ["Rules", ...Array(17).fill("Skill Level +"), "Which Player First +"]);
  return response(game, "F4", "Computer sowed hole C");
}

/** The slowest of a first puzzle in each rule set, which nothing has made ready. @param {Game} game */
async function firstPuzzle(game) {
  await setUp(game, ["PUZZLES"]);
  const times = [];
  for (let rules = 0; rules < 4; rules++) {
    await game.seek("AT MY LEVEL");
    times.push(await response(game, " ", "Just one hole"));
    for (const name of ["BACK", "Rules"]) await game.choose(name);
  }
  return Math.max(...times);
}

/** The longest that the page is busy in a turn, saving included. @param {Game} game @returns {Promise<number>} */
async function turnAmongManyGames(game) {
  await game.open("play=kalah&speed=instant");
  await game.drop("games.bin", readFileSync(join(ROOT, "target/tmp/10000-games.bin")));
  await game.expect("10000 games");
  await game.choose("OK");
  await sleep(1000);
  const longest = game.page.evaluate(async () => {
    let most = 0;
    for (let last = performance.now(), end = last + 1500; last < end; last = performance.now()) {
      await new Promise((next) => setTimeout(next));
      most = Math.max(most, performance.now() - last);
    }
    return most;
  });
  await game.choose("hole");
  return longest;
}

/** @param {string[]} options */
function solvingNatively(...options) {
  const words = ["analyze", "--rules", "standard", "--exact", "--threads", "1", "--json", ...options];
  return 1000 * JSON.parse(run("target/release/mancuna", ...words)).seconds;
}

/** @type {Record<string, () => number | Promise<number>>} */
const measures = {
  "opening to the first frame, ms": () => fresh(PHONE, opening),
  "frames a second throttled 4x, phone": () => fresh({ ...PHONE, deviceScaleFactor: 3 }, framesASecond),
  "frames a second throttled 4x, laptop": () => fresh(LAPTOP, framesASecond),
  "a still board, % of the page's thread": () => fresh(LAPTOP, idleShare),
  "Move Now, ms": () => fresh(LAPTOP, moveNow),
  "the slowest first puzzle, ms": () => fresh(LAPTOP, firstPuzzle),
  "longest pause in a turn, 10,000 games, ms": () => fresh(LAPTOP, turnAmongManyGames),
  "6x4 standard by level 20 in the page, ms": () => fresh(LAPTOP, solving),
  "6x4 standard natively on one thread, ms": () => solvingNatively(),
  "the same with the page's table sizes, ms": () => solvingNatively("--hash", "16", "--endgames", "64"),
};
/** @type {Record<string, number[]>} */
const results = {};
// Taking turns spreads the machine's noise over all of them.
for (let round = 0; round < RUNS; round++) {
  for (const [name, measure] of Object.entries(measures)) (results[name] ??= []).push(await measure());
}
for (const [name, values] of Object.entries(results)) {
  console.log(name.padEnd(44), median(values).toFixed(1).padStart(8), ` (${values.map((value) => value.toFixed(0))})`);
}
await browser.close();
