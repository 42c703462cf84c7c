// What the page around the app sees to: no network, updates, storage and other tabs.

import assert from "node:assert/strict";
import {execFileSync} from "node:child_process";
import {appendFileSync, cpSync} from "node:fs";
import path from "node:path";
import test from "node:test";
import {Device, Project, Site} from "./device.js";
import {call, move} from "./games.js";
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

test("it can be installed, and starts with the server stopped", async context => {
    const device = await Device.open(context);
    const session = await device.tab.page.createCDPSession();
    assert.deepEqual((await session.send("Page.getInstallabilityErrors")).installabilityErrors, []);
    device.host.stop();
    await device.browser.close();
    await device.start();
    await device.tab.tap("diceOnly");
    await call(device.tab, "white-rook", "black-pawn", 3);
    assert.equal((await device.tab.shown()).length, 1);
});

test("an update waits for the game to be left", async context => {
    const device = await Device.open(context);
    const {tab} = device;
    await tab.tap("twoPlayers", "start");
    publishNewVersion(device);
    assert.equal(await fetchUpdate(tab), "installed");
    await move(tab, "e2e4");
    assert.equal(await tab.ask(() => window.isNewVersion), undefined);
    await tab.tap("back");
    await until("the new version", () => tab.ask(() => window.isNewVersion));
    await tab.tap("continue0");
    assert.equal((await tab.shown()).length, 1);
});

test("half an update is not taken", async context => {
    const device = await Device.open(context);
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
    await tab.see("notSaved");
    const shown = await tab.shown();
    await setQuota(undefined);
    await until("the banner to go", async () => !await tab.find("notSaved"));
    await tab.visit(host.url);
    await tab.tap("continue0");
    assert.deepEqual(await tab.shown(), shown);
});

test("it says once that the browser may clear the history", async context => {
    const device = await Device.open(context);
    const {tab} = device;
    await tab.tap("diceOnly");
    await call(tab, "white-rook", "black-pawn", 3);
    await tab.tap("back");
    await device.download("backUpNow");
    await tab.visit(device.host.url);
    await tab.tap("diceOnly");
    await call(tab, "white-rook", "black-pawn", 3);
    await tab.tap("back");
    assert.equal(await tab.find("clearingWarning"), undefined);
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
    await tab.tap("twoPlayers", "timed", "start");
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
