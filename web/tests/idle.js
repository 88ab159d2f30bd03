// A benchmark: frames and processor time of the built page when it is left alone.

import { setTimeout as sleep } from "node:timers/promises";

import { launch, openGame } from "./game.js";

const SECONDS = 20;
const browser = await launch();
const session = await browser.newBrowserCDPSession();
const tidying = [];
const game = await openGame({ after: (step) => tidying.push(step) }, browser, "?size=9&mines=40&seed=1");

async function counters() {
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const ofThePage = processInfo.filter(({ type }) => type === "renderer" || type === "GPU");
  const frames = await game.page.evaluate(() => globalThis.framesDrawn.size);
  return [frames, ofThePage.reduce((sum, { cpuTime }) => sum + cpuTime, 0)];
}

async function watch(when) {
  await sleep(30_000);
  const before = await counters();
  await sleep(SECONDS * 1000);
  const [frames, time] = (await counters()).map((count, which) => count - before[which]);
  console.log(`${when}: ${frames} frames in ${SECONDS}s, ${((100 * time) / SECONDS).toFixed(2)}% of a core`);
}

await watch("page before the first click");
await game.page.keyboard.press("Space");
await watch("page while the timer runs");
while (!(await game.page.title()).endsWith("lost")) {
  for (const key of ["ArrowLeft", "Space", "ArrowUp", "Space"]) await game.page.keyboard.press(key);
}
await watch("page after the end");
for (const step of tidying) await step();
await browser.close();
