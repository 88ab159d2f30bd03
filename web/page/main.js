// Downloads the game, offers it the browser as `aknaPage`, and starts it.
// `src/platform/web/page.rs` is the other side.

import * as address from "./address.js";
import * as assets from "./assets.js";
import * as back from "./back.js";
import * as disk from "./disk.js";
import { download } from "./download.js";
import * as events from "./events.js";
import * as exchange from "./exchange.js";
import * as folders from "./folders.js";
import * as keyboard from "./keyboard.js";
import { keepForOffline } from "./offline.js";
import * as outline from "./outline.js";
import * as pixels from "./pixels.js";
import * as presses from "./presses.js";
import * as protection from "./protection.js";
import * as reader from "./reader.js";
import * as screen from "./screen.js";
import * as scrolling from "./scrolling.js";
import * as sharedPicture from "./shared-picture.js";
import { playSound } from "./sound.js";
import { language, speak } from "./texts.js";

const aknaPage = {
  assetPaths: assets.paths,
  readAsset: assets.read,
  requestAsset: assets.request,
  requestLanguage: assets.requestLanguage,
  read: disk.read,
  size: disk.size,
  list: disk.list,
  write: disk.write,
  append: disk.append,
  remove: disk.remove,
  fetchStored: disk.fetchStored,
  fetchFromTheFolder: folders.fetchReplay,
  folderNames: folders.names,
  pickFolder: folders.pick,
  isBusy: disk.isBusy,
  readAgain: disk.readAgain,
  protect: protection.protect,
  query: address.query,
  link: address.link,
  site: address.site,
  hash: () => location.hash,
  forgetHash: address.forgetHash,
  forgetQuery: address.forgetQuery,
  forgetOption: address.forgetOption,
  setBackDepth: back.setDepth,
  download: exchange.save,
  copy: exchange.copy,
  share: exchange.share,
  hasShareSheet: exchange.hasShareSheet,
  ask: exchange.ask,
  pickFile: exchange.pickFile,
  readClipboard: exchange.readClipboard,
  readPicture: reader.read,
  takeReaderAnswer: reader.takeAnswer,
  offerKeyboard: keyboard.offer,
  lengthOfTouch: presses.lengthOfTouch,
  betweenPresses: presses.betweenPresses,
  scrollSource: scrolling.source,
  setTitle: screen.setTitle,
  announce: outline.announce,
  showOutline: outline.show,
  graphicsFailed: (/** @type {string} */ words) => screen.explain("graphicsLost", words),
  ready: screen.ready,
  onWake: events.onWake,
  nextEvent: events.next,
  playSound,
  locale: () => navigator.language,
  isApple: () => /^(Mac|iP)/.test(navigator.platform),
  utcOffset: (/** @type {number} */ seconds) => -60 * new Date(1000 * seconds).getTimezoneOffset(),
  matches: (/** @type {string} */ query) => matchMedia(query).matches,
};

async function main() {
  speak(new URLSearchParams(location.search).get("lang"), disk.storedLanguage(), navigator.language);
  const largestTexture = screen.largestTexture();
  if (!largestTexture) return screen.explain("noWebGl2");
  if (typeof WebAssembly !== "object") return screen.explain("noWebAssembly");

  protection.watch();
  const wasmBytes = Number(document.body.dataset.wasmBytes);
  screen.showProgress(0);
  const loaded = await Promise.all([
    import("./akna.js"),
    download(new URL("akna_bg.wasm", import.meta.url), (bytes) => screen.showProgress(bytes / wasmBytes)),
    assets.load(language()),
    disk.open(),
  ]).catch((error) => screen.explain("notDownloaded", error));
  if (!loaded) return;
  const [game, wasm, assetUrls] = loaded;

  Object.assign(globalThis, { aknaPage });
  screen.handOver();
  back.watch();
  presses.watch(screen.canvas);
  scrolling.watch(screen.canvas);
  outline.watch();
  keyboard.watch(screen.canvas);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => events.send({ kind: "dark-mode" }));
  exchange.acceptDrops();
  exchange.acceptPastes();
  await pixels.settle(screen.canvas, largestTexture);
  await game.default({ module_or_path: wasm });
  await sharedPicture.handOver();
  await assets.keepOtherTexts();
  await keepForOffline(wasm, assetUrls);
}

main().catch((error) => screen.explain("crashed", error));
