// The built page in a real browser, played as a person would.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath, pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";

/** @typedef {"chromium" | "firefox"} BrowserName */
/** @typedef {{ tap?: [number, number], wait?: number, checksum: number }} Step */

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const PAGE = pathToFileURL(join(ROOT, "target/web/mancuna.html")).href;
export const PHONE = { width: 360, height: 740, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
export const LAPTOP = { width: 1366, height: 768 };

/** @param {string} command @param {string[]} words */
export const run = (command, ...words) => execFileSync(command, words, { cwd: ROOT, encoding: "utf8" });

/** What the same game does natively. @param {string} choices @returns {Step[]} */
export const twin = (choices) => JSON.parse(run("target/debug/examples/twin", choices));

/**
 * Waits for something, for long enough that a busy machine does not fail a test.
 * @template T @param {string | (() => Promise<string>)} what @param {() => T | Promise<T>} found
 */
export async function eventually(what, found) {
  for (const start = Date.now(); Date.now() - start < 60_000; await sleep(20)) {
    const value = await found();
    if (value) return value;
  }
  throw new Error(`waited in vain for ${typeof what === "string" ? what : await what()}`);
}

/** A browser with a new profile, and the folder that it downloads to. @param {BrowserName} name */
export async function launch(name) {
  const downloads = mkdtempSync(join(tmpdir(), "mancuna-"));
  const programs = name === "firefox" ? "firefox-esr firefox" : "chromium google-chrome";
  const executablePath = run("sh", "-c", `for name in ${programs}; do command -v $name && break; done`).trim();
  const browser = await puppeteer.launch(
    name === "firefox"
      ? {
          browser: "firefox",
          executablePath,
          extraPrefsFirefox: { "browser.download.folderList": 2, "browser.download.dir": downloads },
        }
      : {
          executablePath,
          args: ["--disable-gpu", "--disable-component-update", ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])],
          downloadBehavior: { policy: "allow", downloadPath: downloads },
        },
  );
  return { browser, downloads };
}

/** Hosts the site on this machine. @param {(text: string) => string} edit changes its text files */
export async function host(edit) {
  /** @type {Record<string, string>} */
  const types = { ".html": "text/html", ".js": "text/javascript", ".webmanifest": "application/manifest+json" };
  const server = createServer((request, response) => {
    const name = request.url?.replace("/game/", "") || "index.html";
    const [bytes, type] = [readFileSync(join(ROOT, "target/web/site", name)), types[extname(name)]];
    response.writeHead(200, { "content-type": type ?? "image/png" }).end(type ? edit(bytes.toString()) : bytes);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(null)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { address: `http://127.0.0.1:${port}/game/`, stop: () => server.close().closeAllConnections() };
}

export class Game {
  /** @param {import("puppeteer-core").Page} page */
  constructor(page) {
    this.page = page;
    /** @type {unknown[]} */
    this.errors = [];
    page.on("pageerror", (error) => this.errors.push(error));
  }

  /** @param {string} choices @param {string} [address] */
  async open(choices, address = PAGE) {
    await this.page.goto("about:blank");
    await this.page.goto(`${address}#${choices}`);
    await eventually("the game to start", () => this.read("words"));
    return this;
  }

  async reload() {
    await this.page.reload();
    await eventually("the game to start", () => this.read("words"));
  }

  /** @param {string} id */
  read(id) {
    return this.page.evaluate((id) => document.getElementById(id)?.textContent?.replaceAll("\n", " ") ?? "", id);
  }

  /** @param {string} text */
  async expect(text) {
    const says = async () => `"${text}" in "${await this.read("words")}"`;
    await eventually(says, async () => (await this.read("words")).includes(text));
  }

  /** Presses a control with the arrow keys and Space. @param {string} name */
  async choose(name) {
    await this.seek(name);
    await this.page.keyboard.press(" ");
  }

  /** Moves the cursor to a control. @param {string} name */
  async seek(name) {
    for (const key of /** @type {const} */ (["ArrowRight", "ArrowLeft"])) {
      for (let presses = 0; presses < 30; presses++) {
        if ((await this.read("cursor")).startsWith(name)) return;
        await this.page.keyboard.press(key);
      }
    }
    throw new Error(`no way to ${name} on "${await this.read("words")}"`);
  }

  /** Where an element lies. @param {string} id */
  box(id) {
    return this.page.$eval(`#${id}`, (element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x, y, width, height };
    });
  }

  /** Touches a pixel of the picture. @param {[number, number]} point */
  async tap([across, down]) {
    const { x, y, width, height } = await this.box("picture");
    await this.page.touchscreen.tap(x + ((across + 0.5) * width) / 320, y + ((down + 0.5) * height) / 192);
  }

  /** Touches one of the page's own buttons. @param {string} id */
  async push(id) {
    const { x, y, width, height } = await this.box(id);
    await this.page.touchscreen.tap(x + width / 2, y + height / 2);
  }

  /** Makes a twin's taps, in a game at the instant speed. @param {Step[]} steps */
  async follow(steps) {
    for (const { tap } of steps) if (tap) await this.tap(tap);
  }

  /** What is on the clipboard, read as a person would: by pasting it somewhere. */
  async copied() {
    const box = await this.page.evaluateHandle(() => {
      const box = document.body.appendChild(document.createElement("textarea"));
      box.addEventListener("paste", (event) => event.stopPropagation());
      box.focus();
      return box;
    });
    await this.chord("v");
    const text = await eventually("something to paste", () => box.evaluate((box) => box.value));
    await box.evaluate((box) => box.remove());
    return text;
  }

  /** Copies some text from elsewhere, and pastes it into the game. @param {string} text */
  async paste(text) {
    const box = await this.page.evaluateHandle((value) => {
      const box = document.body.appendChild(Object.assign(document.createElement("textarea"), { value }));
      box.focus();
      box.select();
      return box;
    }, text);
    await this.chord("c");
    await box.evaluate((box) => box.remove());
    await this.chord("v");
  }

  /** @param {"c" | "v"} key */
  async chord(key) {
    await this.page.keyboard.down("Control");
    await this.page.keyboard.press(key);
    await this.page.keyboard.up("Control");
  }

  /** Drops a file on the page. @param {string} name @param {Buffer} bytes */
  async drop(name, bytes) {
    await this.page.evaluate(
      (name, bytes) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
      },
      name,
      [...bytes],
    );
  }
}
