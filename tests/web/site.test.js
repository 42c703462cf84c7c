// What the page around the app sees to: no network, updates, storage and other tabs.

import assert from "node:assert/strict";
import {execFileSync, spawn} from "node:child_process";
import {once} from "node:events";
import {appendFileSync, cpSync, existsSync, readFileSync, rmSync} from "node:fs";
import path from "node:path";
import test from "node:test";
import {cli, Device, Project, ReleasedSite, Site} from "./device.js";
import {call, move, playDiceOnly, tapInRuleSets} from "./games.js";
import {sleep, until} from "./tab.js";

/** Has the host serve a copy whose page sets `window.isNewVersion`. */
function publishNewVersion(device) {
    const folder = device.host.folder = device.path("new");
    cpSync(Site, folder, {recursive: true});
    appendFileSync(path.join(folder, "language.js"), "window.isNewVersion = true;\n");
    execFileSync(path.join(Project, "packaging/web/seal.sh"), [folder]);
    return folder;
}

/** @returns {Promise<string>} "installed" if a new version now waits, and "redundant" if it was refused. */
const fetchUpdate = tab => tab.ask(async () => {
    const worker = (await (await navigator.serviceWorker.ready).update()).installing;
    await new Promise(resolve => worker.addEventListener("statechange", resolve));
    return worker.state;
});

/** A later visit, which the service worker serves. */
async function openInstalled(context) {
    const device = await Device.open(context);
    await device.installed();
    await device.reload();
    return device;
}

/** From now on the page can store nothing, and then it rolls once in Dice only. */
async function rollUnsaved(tab) {
    await tab.ask(() => {
        window.put = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = () => {
            throw new DOMException("", "QuotaExceededError");
        };
    });
    await tab.tap("diceOnly");
    await call(tab, "white-rook", "black-pawn", 3);
    await tab.see("notSaved");
}

test("the first visit needs no reload, no worker and no shared memory", async context => {
    const {tab} = await Device.open(context);
    assert.deepEqual(await tab.ask(() => [navigator.serviceWorker.controller, crossOriginIsolated]), [null, false]);
    assert.deepEqual(tab.page.workers(), []);
});

test("serve.sh serves a copy that runs, and prints its address with a QR code", async context => {
    const device = await Device.open(context);
    const port = new URL(device.host.url).port;
    device.host.stop();
    const server = spawn(path.join(Project, "packaging/web/serve.sh"), [Site, "127.0.0.1", port]);
    context.after(() => server.kill());
    let printed = "";
    server.stdout.on("data", text => printed += text);
    await once(server, "spawn");
    await until("the server", () => fetch(`http://127.0.0.1:${port}/`).catch(() => null));
    assert.match(printed, new RegExp(`█[^]*http://127.0.0.1:${port}/`));
    const {tab} = device;
    await tab.visit(device.host.url = `http://hiki.test:${port}/`);
    await tab.read("not for offline use");
    await tab.tap("dismissAdvice");
    await device.reload();
    await tab.tap("history", "menu");
    assert.equal(await tab.find("copyGames"), undefined);
    await tab.tap("close", "back");
    assert.equal(await tab.find("safekeeping"), undefined);
});

test("a browser with the released app updates, and has its games and house rules", {skip: !ReleasedSite}, async context => {
    const device = await Device.open(context, {site: ReleasedSite});
    const {tab} = device;
    for (const name of ["start1", "start1"]) {
        await tapInRuleSets(tab, "invent", "twoPlayers");
        await tab.tap(name, "save", "start");
        await move(tab, "e2e4");
        await device.reload();
    }
    await tab.tap("diceOnly");
    await playDiceOnly(tab);
    await tab.tap("back", "history");
    const before = readFileSync(await device.download("menu", "saveGames"), "utf8");
    await tab.tap("done", "back");
    device.host.folder = Site;
    await tab.ask(async () => (await navigator.serviceWorker.ready).update());
    await until("the new version", () => tab.ask(() => !crossOriginIsolated));
    await tab.tap("history");
    rmSync(device.path("hiki-games.pgn"));
    assert.equal(readFileSync(await device.download("menu", "saveGames"), "utf8").replace(/^\[Hiki.*\n/gm, ""), before);
    await tab.tap("done", "back", "lineup");
    await tab.see("edit shield-wall");
});

test("it can be installed, and starts with the server stopped", async context => {
    const device = await Device.open(context);
    const session = await device.tab.page.createCDPSession();
    assert.deepEqual((await session.send("Page.getInstallabilityErrors")).installabilityErrors, []);
    await device.installed();
    device.host.stop();
    await device.browser.close();
    await device.start();
    await device.tab.tap("diceOnly");
    await call(device.tab, "white-rook", "black-pawn", 3);
    assert.equal((await device.tab.shown()).length, 1);
});

test("an update waits for the game to be left", async context => {
    const device = await openInstalled(context);
    const {tab} = device;
    await tab.tap("twoPlayers");
    publishNewVersion(device);
    assert.equal(await fetchUpdate(tab), "installed");
    await move(tab, "e2e4");
    assert.equal(await tab.ask(() => window.isNewVersion), undefined);
    await tab.tap("back");
    await until("the new version", () => tab.ask(() => window.isNewVersion));
    await tab.tap("continue0");
    assert.equal((await tab.shown()).length, 1);
});

test("an update that never takes over leaves the page usable", async context => {
    const device = await openInstalled(context);
    const {tab} = device;
    await tab.ask(() => ServiceWorker.prototype.postMessage = () => {});
    publishNewVersion(device);
    await fetchUpdate(tab);
    await until("the wait", () => tab.ask(() => document.body.inert));
    await until("its end", () => tab.ask(() => !document.body.inert));
    await tab.tap("diceOnly");
    await tab.see("white-rook");
});

test("half an update is not taken", async context => {
    const device = await openInstalled(context);
    appendFileSync(path.join(publishNewVersion(device), "hiki.wasm"), "of another version");
    assert.equal(await fetchUpdate(device.tab), "redundant");
    await device.tab.visit(device.host.url);
    assert.equal(await device.tab.ask(() => Boolean(window.isNewVersion)), false);
});

test("a full store says not saved, and catches up", async context => {
    const {tab, host} = await Device.open(context);
    const session = await tab.page.createCDPSession();
    const setQuota = quotaSize => session.send("Storage.overrideQuotaForOrigin", {origin: new URL(host.url).origin, quotaSize});
    await setQuota(1);
    // Chromium goes by its last look at the quota for half a minute.
    await sleep(31_000);
    await tab.tap("diceOnly");
    await call(tab, "white-rook", "black-pawn", 3);
    await tab.tap("notSaved");
    await tab.read("storage is full");
    const shown = await tab.shown();
    await setQuota(undefined);
    await until("the banner to go", async () => !await tab.find("notSaved"));
    await tab.visit(host.url);
    await tab.tap("continue0");
    assert.deepEqual(await tab.shown(), shown);
});

test("a tab with unsaved work is not taken over without a word, and can still back it up", async context => {
    const device = await Device.open(context, {secure: false});
    const first = device.tab;
    await rollUnsaved(first);
    const second = await device.newTab();
    await second.page.goto(device.host.url);
    await second.coverShows("unsavedElsewhere");
    await second.page.tap("#takeOver");
    await second.firstFrame();
    await first.page.bringToFront();
    await first.ask(() => IDBObjectStore.prototype.put = window.put);
    await first.tap("notSaved");
    await first.read("Another tab has taken over");
    assert.match(cli("import", await device.download("backUpUnsaved"), "--db", device.path("desktop")), /^1 added/);
});

test("a lost context with unsaved work offers a backup, and waits for the store", async context => {
    const device = await Device.open(context);
    const {tab} = device;
    await rollUnsaved(tab);
    const shown = await tab.shown();
    await tab.loseContext();
    await tab.coverShows("blank");
    await tab.page.tap("#backUp");
    await until("the backup", () => existsSync(device.path("hiki.sqlite")));
    assert.match(cli("import", device.path("hiki.sqlite"), "--db", device.path("desktop")), /^1 added/);
    await Promise.all([tab.page.waitForNavigation(), tab.ask(() => IDBObjectStore.prototype.put = window.put)]);
    await tab.firstFrame();
    assert.deepEqual(await tab.shown(), shown);
});

test("a second tab can take over, and then the first one asks", async context => {
    const device = await Device.open(context);
    const first = device.tab;
    await first.tap("diceOnly");
    await call(first, "white-rook", "black-pawn", 3);
    const shown = await first.shown();
    const second = device.tab = await device.newTab();
    await second.page.goto(device.host.url);
    await second.coverShows("elsewhere");
    await second.page.tap("#takeOver");
    await second.tap("continue0");
    assert.deepEqual(await second.shown(), shown);
    await first.coverShows("elsewhere");
});

test("a clock stands while the tab is hidden", async context => {
    const device = await Device.open(context);
    const {tab} = device;
    const times = async () => (await tab.items()).filter(item => item.name === "time").map(item => item.text);
    const secondsOf = texts => texts.reduce((sum, text) => sum + text.split(":").reduce((high, low) => high * 60 + Number(low), 0), 0);
    await tab.tap("lineup", "timed", "done", "twoPlayers");
    await move(tab, "e2e4", "e7e5");
    const before = secondsOf(await times());
    await (await device.newTab()).page.bringToFront();
    await sleep(8000);
    await tab.page.bringToFront();
    await sleep(500);
    assert.ok(before > 0 && before - secondsOf(await times()) < 4);
});

test("a browser that cannot run it is told so in its language", async context => {
    const device = await Device.open(context, {language: "fi"});
    await device.tab.page.evaluateOnNewDocument(() => delete window.WebAssembly);
    await device.tab.page.reload();
    await device.tab.coverShows("unsupported");
    assert.match(await device.tab.ask(() => document.body.innerText), /^Hiki ei toimi tässä selaimessa/);
});
