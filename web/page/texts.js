// What the page itself says, before the game runs or when it cannot.

const en = {
  loading: "Loading…",
  reload: "Reload",
  noWebGl2:
    "Akna draws with WebGL2, which this browser lacks or has switched off. Turn on hardware acceleration in its settings, or try a current Firefox, Chrome or Safari.",
  noWebAssembly: "Akna runs on WebAssembly, which this browser lacks or has switched off.",
  notDownloaded: "The game could not be downloaded. Check the connection, and reload.",
  crashed: "Akna has stopped because of an error. Reload to go on from the last saved move.",
  graphicsLost: "The graphics have stopped. Reload to go on from the last saved move.",
  assetMissing: "It could not be downloaded.",
  fileTooLarge: "The file is too large: the limit is 64 MiB.",
  backupTooLarge: "The backup is too large: the limit is 1024 MiB.",
  fileUnreadable: "It cannot be read as a file.",
  copyByHand: "Copy this:",
  storageBlocked: "The browser does not let this page store data.",
  storageFull: "The browser's storage for this page is full.",
  archiveBlocked: "The browser's database cannot be opened, so earlier records and replays are not shown.",
  archiveFailed: "The browser's database is not answering. New records and replays will go into it when it does.",
  onlyInThisTab: "The latest games are kept only while this tab is open. Back them up in Progress.",
  storageKept: "The browser now keeps your data.",
  storageNotKept: "The browser has not agreed to keep your data. Back it up in Options.",
  replayMissing: "This replay is not in the browser's storage.",
  folderTooLarge: "It holds too many files: the limit is 100000.",
};

/** @typedef {keyof typeof en} TextId */

/** The type makes `web/check` fail on a missing text. @type {Record<string, Record<TextId, string>>} */
const texts = {
  en,
  hu: {
    loading: "Betöltés…",
    reload: "Újratöltés",
    noWebGl2:
      "Az Akna WebGL2-vel rajzol, de ez a böngésző nem támogatja, vagy ki van kapcsolva. Kapcsold be a hardveres gyorsítást a beállításokban, vagy próbáld friss Firefoxszal, Chrome-mal vagy Safarival.",
    noWebAssembly: "Az Aknához WebAssembly kell, de ez a böngésző nem támogatja, vagy ki van kapcsolva.",
    notDownloaded: "A játékot nem sikerült letölteni. Ellenőrizd a kapcsolatot, és töltsd újra az oldalt.",
    crashed: "Az Akna hiba miatt leállt. Töltsd újra az oldalt, és az utolsó mentett lépéstől folytathatod.",
    graphicsLost: "A grafika leállt. Töltsd újra az oldalt, és az utolsó mentett lépéstől folytathatod.",
    assetMissing: "Nem sikerült letölteni.",
    fileTooLarge: "A fájl túl nagy: legfeljebb 64 MiB lehet.",
    backupTooLarge: "A mentés túl nagy: legfeljebb 1024 MiB lehet.",
    fileUnreadable: "Nem olvasható fájlként.",
    copyByHand: "Másold ki ezt:",
    storageBlocked: "A böngésző nem engedi, hogy ez az oldal adatot tároljon.",
    storageFull: "Az oldal tárhelye megtelt a böngészőben.",
    archiveBlocked: "A böngésző adatbázisa nem nyitható meg, ezért a korábbi eredmények és visszajátszások nem látszanak.",
    archiveFailed: "A böngésző adatbázisa nem válaszol. Az új eredmények és visszajátszások akkor kerülnek bele, amikor újra működik.",
    onlyInThisTab: "A legutóbbi játékok csak addig maradnak meg, amíg ez a lap nyitva van. Készíts róluk mentést a Fejlődés oldalon.",
    storageKept: "A böngésző mostantól megőrzi az adataidat.",
    storageNotKept: "A böngésző nem vállalta az adataid megőrzését. Készíts mentést a Beállításokban.",
    replayMissing: "Ez a visszajátszás nincs meg a böngésző tárhelyén.",
    folderTooLarge: "Túl sok fájl van benne: legfeljebb 100000 lehet.",
  },
  zh: {
    loading: "正在加载…",
    reload: "重新加载",
    noWebGl2: "Akna 使用 WebGL2 绘图，但此浏览器不支持或已将其关闭。请在设置中开启硬件加速，或改用新版 Firefox、Chrome 或 Safari。",
    noWebAssembly: "Akna 需要 WebAssembly，但此浏览器不支持或已将其关闭。",
    notDownloaded: "游戏下载失败。请检查网络连接后重新加载。",
    crashed: "Akna 因错误而停止。重新加载即可从上次保存的一步继续。",
    graphicsLost: "图形已停止。重新加载即可从上次保存的一步继续。",
    assetMissing: "下载失败。",
    fileTooLarge: "文件过大：上限为 64 MiB。",
    backupTooLarge: "备份过大：上限为 1024 MiB。",
    fileUnreadable: "无法作为文件读取。",
    copyByHand: "请复制：",
    storageBlocked: "浏览器不允许此页面存储数据。",
    storageFull: "此页面在浏览器中的存储空间已满。",
    archiveBlocked: "无法打开浏览器的数据库，以前的记录和录像无法显示。",
    archiveFailed: "浏览器的数据库没有响应。恢复后会写入新的记录和录像。",
    onlyInThisTab: "最近的对局只在此标签页打开时保留。请在“进步”中备份。",
    storageKept: "浏览器现在会保留你的数据。",
    storageNotKept: "浏览器没有同意保留你的数据。请在“选项”中备份。",
    replayMissing: "浏览器的存储中没有这段录像。",
    folderTooLarge: "里面的文件太多：上限为 100000 个。",
  },
};

let current = "en";

/**
 * Switches to the first of these codes or locales that has texts.
 * @param {(string | null | undefined)[]} locales
 */
export function speak(...locales) {
  const codes = locales.map((locale) => locale?.trim().toLowerCase().split(/[-_.]/)[0]);
  current = codes.find((code) => code && Object.hasOwn(texts, code)) ?? "en";
  document.documentElement.lang = current === "zh" ? "zh-Hans" : current;
}

export function language() {
  return current;
}

/** @param {TextId} id */
export function say(id) {
  return texts[current][id];
}
