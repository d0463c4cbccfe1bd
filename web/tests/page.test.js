import assert from "node:assert/strict";
import { existsSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Game, LAPTOP, PAGE, PHONE, ROOT, eventually, host, launch, run, twin } from "./harness.js";

const MANCUNA = "play=mancuna&speed=instant&seed=1";
const KALAH = "play=kalah&speed=instant&seed=1";
const FIVE_LOSSES = join(ROOT, "memory/after-5-losses.bin");
const victory = twin(MANCUNA);

for (const name of /** @type {const} */ (["chromium", "firefox"])) {
  // Firefox takes touches, but cannot be told that it is a phone.
  const phone = name === "firefox" ? { ...PHONE, hasTouch: false, isMobile: false } : PHONE;

  /**
   * A test with a browser of its own. `tab` opens a page in it, which must raise no error.
   * @param {string} title
   * @param {(tab: (viewport?: import("puppeteer-core").Viewport) => Promise<Game>, downloads: string) => Promise<void>} body
   */
  const check = (title, body) =>
    test(title, async () => {
      const { browser, downloads } = await launch(name);
      /** @type {Game[]} */
      const games = [];
      try {
        await body(async (viewport = LAPTOP) => {
          const game = new Game(await browser.newPage());
          games.push(game);
          await game.page.setViewport(viewport);
          return game;
        }, downloads);
        assert.deepEqual(games.flatMap((game) => game.errors), []);
      } finally {
        await browser.close();
        rmSync(downloads, { recursive: true });
      }
    });

  describe(name, () => {
    check("beat the computer by touch, and find the trap still known after a reload", async (tab) => {
      const game = await tab(phone);
      /** @type {string[]} */
      const requests = [];
      game.page.on("request", (request) => requests.push(request.url()));
      await game.open(MANCUNA);
      await game.follow(victory);
      await game.expect("YOU WIN!");
      await game.reload();
      await game.expect("TRAPS 1/16");
      assert.deepEqual(requests.filter((url) => !url.startsWith(PAGE) && !/^(about|blob|data):/.test(url)), []);
    });

    check("the same seed and inputs give the same pixels as natively, frame for frame", async (tab) => {
      const [game, choices] = [await tab(), "play=mancuna&speed=fast&seed=5"];
      await game.page.evaluateOnNewDocument(() => void (performance.now = () => 0));
      await game.open(choices);
      const steps = twin(choices);
      const checksums = await game.page.evaluate((steps) => {
        const picture = /** @type {HTMLCanvasElement} */ (document.getElementById("picture"));
        const copy = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(320, 192).getContext("2d"));
        copy.imageSmoothingEnabled = false;
        /** @param {number} crc */
        const shift = (crc) => (crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1);
        const table = Array.from({ length: 256 }, (_, byte) => Array(8).fill(0).reduce(shift, byte));
        let now = 0;
        performance.now = () => now;
        return steps.map(({ tap, wait }) => {
          now += wait ?? 0;
          if (tap) {
            const { x, y, width } = picture.getBoundingClientRect();
            const [clientX, clientY] = [x + ((tap[0] + 0.5) * width) / 320, y + ((tap[1] + 0.5) * width) / 320];
            picture.dispatchEvent(new PointerEvent("pointerup", { pointerType: "touch", clientX, clientY, bubbles: true }));
          } else {
            dispatchEvent(new Event("resize"));
          }
          copy.drawImage(picture, 0, 0, 320, 192);
          const rgb = copy.getImageData(0, 0, 320, 192).data.filter((_, at) => at % 4 < 3);
          return ~rgb.reduce((crc, byte) => table[(crc ^ byte) & 255] ^ (crc >>> 8), ~0) >>> 0;
        });
      }, steps);
      assert.ok(new Set(checksums).size > 100);
      assert.deepEqual(checksums, steps.map((step) => step.checksum));
    });

    check("play Kalah to the end against the worker, with the drawn joystick", async (tab) => {
      const game = await (await tab(phone)).open(KALAH);
      await game.tap([160, 0]);
      await game.push("right");
      assert.equal(await game.read("cursor"), "hole B, 4 chips");
      await eventually("the end", async () => {
        const cursor = await game.read("cursor");
        if (cursor.startsWith("hole")) await game.push("fire");
        return cursor === "REMATCH";
      });
      const words = await game.read("words");
      const [, winner, loser] = words.match(/(\d+) to (\d+)/) ?? [];
      assert.ok(Number(winner) + Number(loser) === 48 && !words.includes("broke down"), words);
    });

    check("two profiles finish a game by link, one by touch and one by pasting", async (tab) => {
      const site = await host((text) => text);
      const { browser, downloads } = await launch(name);
      try {
        const [guest, owner] = [await tab(phone), new Game(await browser.newPage())];
        await owner.open("speed=instant", site.address);
        for (const choice of ["PLAY KALAH", ...Array(3).fill("Holes per Side -"), "Chips per Hole -", "Chips per Hole -", "MORE", "PLAY A FRIEND"]) await owner.choose(choice);

        const links = new Set();
        /** Plays a turn, and gives its link unless the game was over. @param {Game} game @param {() => Promise<void>} fire */
        const turn = async (game, fire) => {
          const cursor = await eventually("the end of a turn", async () => {
            const cursor = await game.read("cursor");
            if (cursor.startsWith("hole")) await fire();
            return ["COPY LINK", "REVIEW"].find((button) => button === cursor);
          });
          if (cursor === "REVIEW") return "";
          await fire();
          await game.expect("The link is copied");
          // That may still be on show from the turn before.
          return eventually("a new link", async () => {
            const link = await game.copied();
            return !links.has(link) && links.add(link) && link;
          });
        };
        let turns = 0;
        for (; ; turns++) {
          const link = await turn(owner, () => owner.page.keyboard.press(" "));
          if (!link) break;
          assert.ok(link.startsWith(`${site.address}#kalah=`), link);
          await guest.open(`${link.split("#")[1]}&speed=instant`, site.address);
          const reply = await turn(guest, () => guest.push("fire"));
          if (!reply) break;
          await owner.paste(reply);
          await eventually("the reply", async () => (await owner.read("cursor")) !== "COPY LINK");
        }
        const scores = await Promise.all([owner, guest].map(async (game) => (await game.read("words")).match(/\d+ to \d+/)?.[0]));
        assert.ok(turns > 1 && scores[0] && scores[0] === scores[1], `${turns} turns, ${scores}`);
        await guest.open("", site.address);
        for (const choice of ["PLAY KALAH", "GAMES"]) await guest.choose(choice);
        await guest.expect("1 game ");
        assert.deepEqual(owner.errors, []);
      } finally {
        await browser.close();
        rmSync(downloads, { recursive: true });
        site.stop();
      }
    });

    check("a damaged link is refused, a record is dropped and reviewed, and a puzzle is set", async (tab) => {
      const game = await (await tab()).open("kalah=0123456789abcdefgh&speed=instant");
      await game.expect("damaged or cut short");
      await game.reload();
      assert.ok(!(await game.read("words")).includes("damaged"));
      await game.drop("game.txt", Buffer.from("[Rules standard] [Start 4x3]\r\n3,1,2,2,4,3,3,1,2,3,1,4"));
      await game.expect("REMATCH");
      await game.choose("REVIEW");
      await game.expect("Move 7 of 12");
      await game.open("");
      for (const choice of ["MORE", "KALAH PUZZLES", "TODAY'S"]) await game.choose(choice);
      await game.expect("Just one hole");
      await game.choose("COPY LINK");
      await game.expect("Copied");
      assert.match(await game.copied(), /^kalah=[a-z0-9]+$/);
    });

    check("a reload carries on with the game that the address began", async (tab) => {
      const game = await (await tab()).open("play=kalah&rules=standard&position=1,2,1/3,3,3");
      await game.choose("hole C");
      await game.expect("extra turn");
      await game.reload();
      await game.expect("The game goes on");
    });

    check("Move Now cuts a long search short, and the next search still works", async (tab) => {
      const game = await (await tab()).open("speed=instant");
      await game.choose("PLAY KALAH");
      for (let level = 3; level < 20; level++) await game.choose("Skill Level +");
      await game.choose("START GAME");
      for (let turn = 0; turn < 2; turn++) {
        await game.choose("hole");
        await eventually("our turn", async () => {
          const cursor = await game.read("cursor");
          if (cursor === "MOVE NOW") await game.page.keyboard.press("n");
          return cursor.startsWith("hole");
        });
        await game.expect("Computer");
      }
      await game.page.keyboard.press("h");
      await game.expect("Hint: hole");
    });

    check("two tabs lose none of each other's games or lessons", async (tab) => {
      const [one, other] = [await (await tab()).open(KALAH), await (await tab()).open(KALAH)];
      for (const [game, hole] of /** @type {const} */ ([[one, "hole A"], [other, "hole B"]])) {
        await game.page.bringToFront();
        await game.choose(hole);
        await game.expect("You to move");
      }
      await other.drop("five.bin", readFileSync(FIVE_LOSSES));
      await other.expect("IMPORTED");
      await other.page.close();
      await one.page.bringToFront();
      await one.open(KALAH);
      for (const name of ["MENU", "OTHER GAMES"]) await one.choose(name);
      await one.expect("2, newest first");
      await one.open(MANCUNA);
      await one.expect("TRAPS 5/16");
    });

    check("a name is typed as it is, and a tab keeps its player through a reload", async (tab) => {
      const one = await (await tab()).open("");
      for (const name of ["PLAYERS", "NEW"]) await one.choose(name);
      await one.page.keyboard.type("<b> Mm/");
      await one.page.keyboard.press("Enter");
      await one.expect("<b> Mm/");
      const other = await (await tab()).open(`${MANCUNA}&player=Tom`);
      await other.choose("bottom left");
      await one.page.bringToFront();
      await one.reload();
      await one.expect("<b> Mm/");
    });

    check("a desktop memory comes in, and the download opens on the desktop", async (tab, downloads) => {
      const game = await (await tab()).open(MANCUNA);
      await game.drop("<b>cat.png", Buffer.from("not a memory"));
      await game.expect("<b>cat.png is not a Mancuna");
      await game.choose("OK");
      await game.page.keyboard.press("F2");
      await game.choose("FILES");
      const [picker] = await Promise.all([game.page.waitForFileChooser(), game.choose("IMPORT A FILE")]);
      await picker.accept([FIVE_LOSSES]);
      await game.expect("adds 5 traps");
      for (const name of ["OK", "DOWNLOAD ITS MEMORY"]) await game.choose(name);
      const file = join(downloads, "mancuna-memory.bin");
      await eventually("the download", () => existsSync(file) && statSync(file).size);
      assert.equal(JSON.parse(run("target/debug/mancuna", "memory", "show", file, "--json")).traps, 5);
    });

    check("full storage is told of, with a download, and caught up with once there is room", async (tab, downloads) => {
      const game = await (await tab()).open(MANCUNA);
      await game.page.evaluate(() => {
        for (let size = 1 << 22, key = 0; size; key++) {
          try {
            localStorage.setItem(`filler${key}`, "x".repeat(size));
          } catch {
            size >>= 1;
          }
        }
      });
      await game.choose("bottom left");
      await game.expect("storage is full");
      await game.choose("DOWNLOAD A BACKUP");
      await eventually("the download", () => existsSync(join(downloads, "mancuna-backup.bin")));
      await game.page.evaluate(() => localStorage.removeItem("filler0"));
      await game.expect("Everything is saved now");
      await game.reload();
      await game.expect("The game goes on");
    });

    check("refused storage is told of, and play goes on", async (tab) => {
      const game = await tab();
      await game.page.evaluateOnNewDocument(() => {
        const get = () => {
          throw new DOMException("", "SecurityError");
        };
        Object.defineProperty(window, "localStorage", { get });
      });
      await game.open(MANCUNA);
      await game.expect("refuses storage");
      while ((await game.read("cursor")) === "OK") await game.choose("OK");
      await game.choose("bottom left");
      await game.expect("DOWNLOAD A BACKUP");
      await game.choose("PLAY ON");
      await game.expect("Your turn");
    });

    check("the site works offline after one visit, and an update keeps the saves", async (tab) => {
      let edit = (/** @type {string} */ text) => text;
      const site = await host((text) => edit(text));
      try {
        const game = await (await tab()).open(MANCUNA, site.address);
        await game.page.evaluate(async () => void (await navigator.serviceWorker.ready));
        await game.follow(victory);
        await game.expect("YOU WIN!");
        edit = (text) => text.replace("<title>Mancuna", "<title>Newer").replace(/scope} \d+/, "scope} newer");
        await eventually("the update", async () => {
          await game.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
          await game.reload();
          return (await game.page.title()) === "Newer";
        });
        site.stop();
        await game.open(MANCUNA, site.address);
        await game.expect("TRAPS 1/16");
      } finally {
        site.stop();
      }
    });

    check("nonsense in the address opens the title, and the browser keeps its own keys", async (tab) => {
      const game = await (await tab()).open("play=%ZZ<b>&&==&speed=ludicrous&seed=-1");
      await game.expect("FULL SCREEN");
      assert.doesNotMatch(await game.read("words"), /QUIT/);
      const kept = await game.page.evaluate(() =>
        [{ key: "r", ctrlKey: true }, { key: "ArrowLeft", altKey: true }, { key: "Tab" }, { key: "F5" }, { key: "F11" }, { key: "ArrowDown" }].map(
          (stroke) => document.body.dispatchEvent(new KeyboardEvent("keydown", { ...stroke, bubbles: true, cancelable: true })),
        ),
      );
      assert.deepEqual(kept, [true, true, true, true, true, false]);
      await game.page.click("#full");
      await eventually("full screen", () => game.page.evaluate(() => Boolean(document.fullscreenElement)));
    });

    check("the mouse points and sows, and a screen reader hears of it", async (tab) => {
      const game = await (await tab()).open(KALAH);
      const { x, y, width, height } = await game.box("picture");
      await game.page.mouse.move(x + width * 0.45, y + height * 0.55);
      await game.expect("C ends in");
      assert.equal(await game.read("cursor"), "hole C, 4 chips");
      await game.page.evaluate(() => {
        const log = /** @type {HTMLElement} */ (document.getElementById("log"));
        new MutationObserver(() => (document.title += log.textContent)).observe(log, { childList: true });
      });
      await game.page.mouse.down();
      await eventually("both moves", async () => /You sowed hole C.*Top row.*Computer.*Your turn/.test(await game.page.title()));
    });

    check("a modern pad and a cheap stick both play", async (tab) => {
      for (const [mapping, fire] of /** @type {const} */ ([["standard", 0], ["", 7]])) {
        const game = await (await tab()).open("play=challenge&speed=instant&seed=1");
        await game.page.evaluate(() => localStorage.clear());
        await game.reload();
        /** @param {number} across @param {number} button */
        const hold = (across, button) =>
          game.page.evaluate(
            (mapping, across, button) => {
              const buttons = Array.from({ length: 17 }, (_, nth) => ({ pressed: nth === button }));
              Object.assign(navigator, { getGamepads: () => [null, { index: 1, mapping, axes: [across, 0], buttons }] });
              dispatchEvent(new Event("gamepadconnected"));
            },
            mapping,
            across,
            button,
          );
        await hold(1, -1);
        await hold(0, -1);
        await game.expect("then FIRE to sow");
        assert.match(await game.read("cursor"), /^bottom right/);
        await hold(0, fire);
        await game.expect("Computer sowed");
        await game.page.close();
      }
    });

    check("sound waits for a gesture, and a hidden page is silent and still", async (tab) => {
      const game = await tab();
      await game.page.evaluateOnNewDocument(() => {
        const counts = { sounds: 0, closes: 0, frames: 0, replies: 0 };
        /** @param {any} owner @param {string} method @param {keyof counts} count */
        const spy = (owner, method, count) => {
          const real = owner[method];
          owner[method] = function (/** @type {unknown[]} */ ...words) {
            counts[count]++;
            return real.apply(this, words);
          };
        };
        spy(AudioBufferSourceNode.prototype, "start", "sounds");
        spy(AudioContext.prototype, "close", "closes");
        spy(Navigator.prototype, "getGamepads", "frames");
        window.Worker = class extends Worker {
          /** @param {string | URL} script */
          constructor(script) {
            super(script);
            this.addEventListener("message", () => counts.replies++);
          }
        };
        Object.assign(window, { counts });
      });
      const counts = () => game.page.evaluate(() => Reflect.get(window, "counts"));
      await game.open("");
      // News from the worker rightly runs a frame, whenever it comes.
      await eventually("the worker to time the machine", async () => (await counts()).replies);
      assert.equal((await counts()).sounds, 0);
      await game.page.keyboard.press("ArrowRight");
      assert.equal((await counts()).sounds, 1);
      await game.page.evaluate(() => {
        Object.defineProperty(document, "hidden", { value: true });
        document.dispatchEvent(new Event("visibilitychange"));
      });
      const hidden = await counts();
      await sleep(500);
      assert.deepEqual([hidden.closes, await counts()], [1, hidden]);
    });

    check("the picture fills a phone either way up, with buttons for a child's finger", async (tab) => {
      for (const [width, height] of [[360, 740], [740, 360]]) {
        const game = await (await tab({ ...phone, width, height })).open(KALAH);
        await game.tap([160, 0]);
        const picture = await game.box("picture");
        assert.ok(Math.max(picture.width / width, picture.height / height) > 0.85);
        for (const id of ["left", "right", "fire", "back", "full"]) {
          const box = await game.box(id);
          assert.ok(Math.min(box.width, box.height) >= 48, id);
          assert.ok(box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height, id);
        }
      }
    });
  });
}
