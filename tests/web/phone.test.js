// What real phones do to a page, each imitated in Chromium.

import assert from "node:assert/strict";
import {readFileSync} from "node:fs";
import path from "node:path";
import test from "node:test";
import {cli, Device, Project, Site} from "./device.js";
import {call, move, squareOf} from "./games.js";
import {sleep, until} from "./tab.js";

/** Sends touch events of the DevTools protocol, each as [type, point]. */
async function touch(tab, ...events) {
    const session = await tab.page.createCDPSession();
    for (const [type, point] of events) {
        await session.send("Input.dispatchTouchEvent", {type, touchPoints: point ? [point] : []});
        await sleep(50);
    }
}

const placeOf = async (tab, name) => {
    const {x, y} = await tab.reach(name);
    return {x, y};
};

async function playShortGame(tab) {
    await tab.tap("diceOnly");
    await call(tab, "white-rook", "black-pawn", 3);
    await tab.tap("back");
}

for (const [origin, secure] of Object.entries({"a secure origin": true, "plain HTTP": false})) {
    test(`a system swipe plays no move, and menus work after it, on ${origin}`, async context => {
        const {tab} = await Device.open(context, {secure});
        await tab.tap("twoPlayers");
        const [from, over, to] = [await placeOf(tab, squareOf("e2")), await placeOf(tab, squareOf("e3")), await placeOf(tab, squareOf("e4"))];
        await touch(tab, ["touchStart", from], ["touchMove", over], ["touchMove", to], ["touchCancel"]);
        assert.deepEqual(await tab.shown(), []);
        await tab.tap("menu", "close");
        await touch(tab, ["touchStart", from], ["touchMove", over], ["touchMove", to], ["touchEnd"]);
        assert.equal((await tab.shown()).length, 1);
    });

    test(`a keyboard composes, recomposes and corrects names, on ${origin}`, async context => {
        const {tab} = await Device.open(context, {secure});
        const session = await tab.page.createCDPSession();
        const compose = (text, more) => session.send("Input.imeSetComposition", {text, selectionStart: text.length, selectionEnd: text.length, ...more});
        await tab.tap("lineup", "blackName");
        await session.send("Input.insertText", {text: "Vaino"});
        await compose("Väinö", {replacementStart: 0, replacementEnd: 5});
        await tab.tap("whiteName");
        await session.send("Input.insertText", {text: "Ainoo"});
        await compose("Ainoo", {replacementStart: 0, replacementEnd: 5});
        await compose("Aino");
        await tab.tap("done", "twoPlayers");
        await tab.see("board");
        await tab.see("Aino");
        await tab.see("Väinö");
    });

    test(`a lost WebGL context comes back to the same game, on ${origin}`, async context => {
        const {tab} = await Device.open(context, {secure});
        await tab.tap("twoPlayers");
        await move(tab, "e2e4");
        await Promise.all([tab.page.waitForNavigation(), tab.loseContext()]);
        await tab.firstFrame();
        await move(tab, "e7e5");
        assert.equal((await tab.shown()).length, 2);
    });
}

test("a double tap counts once, however slow the answer to the first", async context => {
    const {tab} = await Device.open(context);
    await tab.tap("twoPlayers");
    const session = await tab.page.createCDPSession();
    const menu = await placeOf(tab, "menu");
    const start = Date.now() / 1000;
    const tapAt = async seconds => {
        await session.send("Input.dispatchTouchEvent", {type: "touchStart", touchPoints: [menu], timestamp: start + seconds});
        await session.send("Input.dispatchTouchEvent", {type: "touchEnd", touchPoints: [], timestamp: start + seconds + 0.03});
    };
    await tapAt(0);
    await sleep(800);
    await tapAt(0.15);
    await sleep(500);
    assert.ok(await tab.find("resign"));
});

test("a flat finger moves a piece, and a palm does not", async context => {
    const {tab} = await Device.open(context);
    await tab.tap("twoPlayers");
    for (const [radius, moves] of [[120, 0], [65, 1]]) {
        for (const square of ["e2", "e4"])
            await touch(tab, ["touchStart", {...await placeOf(tab, squareOf(square)), radiusX: radius, radiusY: radius}], ["touchEnd"]);
        assert.equal((await tab.shown()).length, moves);
    }
});

test("a share sheet gets a fresh tap, and only its own word makes a backup", async context => {
    const {tab} = await Device.open(context, {prepare: () => {
        addEventListener("pointerup", () => setTimeout(() => window.inTap = false, 0, window.inTap = true), true);
        navigator.canShare = () => true;
        navigator.share = async () => {
            if (!window.inTap)
                throw new DOMException("", "NotAllowedError");
            if (window.refusal)
                throw new DOMException("", window.refusal);
        };
        navigator.standalone = true;
    }});
    await playShortGame(tab);
    await tab.tap("history", "menu", "backUp");
    for (const refusal of ["AbortError", "NotAllowedError"]) {
        await tab.ask(name => window.refusal = name, refusal);
        await tab.tap("handOver");
        await tab.read("Nothing was saved");
    }
    await tab.ask(() => delete window.refusal);
    await tab.tap("handOver");
    await tab.read("1 game backed up");
});

test("a clipboard that refuses is not said to have the copy", async context => {
    const {tab} = await Device.open(context, {prepare: () => {
        navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
    }});
    await playShortGame(tab);
    await tab.tap("history", "menu", "copyGames", "handOver");
    await tab.read("did not allow copying");
});

test("a store that hangs lets the dice land, says so, and offers a backup with the roll", async context => {
    const device = await Device.open(context);
    const {tab} = device;
    await tab.tap("diceOnly");
    await tab.ask(() => new Promise(resolve => indexedDB.open("hiki").onsuccess = ({target}) => {
        const state = target.result.transaction(["blocks", "state"], "readwrite").objectStore("state");
        const hold = () => window.letGo || (state.get("owner").onsuccess = hold);
        resolve(Boolean(hold()));
    }));
    await call(tab, "white-rook", "black-pawn", 3);
    await tab.tap("notSaved");
    await tab.read("does not answer");
    assert.match(cli("import", await device.download("backUpUnsaved"), "--db", device.path("desktop")), /^1 added/);
    await tab.ask(() => window.letGo = true);
    await until("the banner to go", async () => !await tab.find("notSaved"));
    await device.reload();
    await tab.tap("continue0");
    assert.equal((await tab.shown()).length, 1);
});

test("a store that has lost its connection makes another", async context => {
    const device = await Device.open(context);
    const {tab} = device;
    await tab.ask(() => {
        const {transaction} = IDBDatabase.prototype;
        IDBDatabase.prototype.transaction = function (...options) {
            IDBDatabase.prototype.transaction = transaction;
            this.close();
            return this.transaction(...options);
        };
    });
    await tab.tap("diceOnly");
    await call(tab, "white-rook", "black-pawn", 3);
    await until("the banner to go", async () => !await tab.find("notSaved"));
    await device.reload();
    await tab.see("continue0");
});

test("the browser is asked to install the app before the first game", async context => {
    const {tab} = await Device.open(context);
    await tab.ask(() => dispatchEvent(Object.assign(new Event("beforeinstallprompt"), {prompt: async () => window.asked = true})));
    await tab.tap("Install");
    assert.ok(await tab.ask(() => window.asked));
});

test("an iPhone's games are led from Safari into the installed app", async context => {
    const safari = await Device.open(context, {prepare: () => navigator.standalone = false});
    await safari.tab.read("Add to Home Screen");
    await playShortGame(safari.tab);
    const backup = await safari.download("followAdvice");
    const installed = await Device.open(context, {prepare: () => navigator.standalone = true});
    await installed.pick(backup, "Bring my games");
    await installed.tab.read("1 game added");
    await installed.reload();
    await installed.tab.tap("history");
    await installed.tab.see("game0");
});

test("the program has no SIMD, no atomics and no shared memory", () => {
    const flags = readFileSync(path.join(Project, "build/web/build.ninja"), "utf8");
    assert.doesNotMatch(flags, /-msimd128|-pthread/);
    const imports = WebAssembly.Module.imports(new WebAssembly.Module(readFileSync(path.join(Site, "hiki.wasm"))));
    assert.deepEqual(imports.filter(({kind}) => kind === "memory"), []);
});

test("a screen reader is told what happens", async context => {
    const {tab} = await Device.open(context);
    await tab.tap("diceOnly");
    await call(tab, "white-rook", "black-pawn", 3);
    await until("an announcement", () => tab.ask(() => /miss|hit/i.test(document.querySelector("[aria-live]").textContent)));
});
