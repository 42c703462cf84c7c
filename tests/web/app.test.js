// The whole app in Chromium, by touch, at the size of a phone and of a tablet.

import assert from "node:assert/strict";
import {execFileSync} from "node:child_process";
import {readFileSync, writeFileSync} from "node:fs";
import path from "node:path";
import test from "node:test";
import {cli, Device, Phone, Project, Tablet} from "./device.js";
import {move, playDiceOnly, playOnBoard, restOf, tapInRuleSets} from "./games.js";
import {until} from "./tab.js";

const Games = path.join(Project, "tests/data/conformance/table-games.pgn");

for (const [name, options] of Object.entries({phone: {size: Phone}, "tablet over plain HTTP": {size: Tablet, secure: false}})) {
    test(`a whole game in Dice only and one on a board are kept, on a ${name}`, async context => {
        const device = await Device.open(context, options);
        const {tab} = device;
        await tab.tap("diceOnly");
        await playDiceOnly(tab);
        await tab.tap("back", "twoPlayers");
        await playOnBoard(tab);
        await tab.visit(device.host.url);
        await tab.tap("history");
        const results = cli("replay", await device.download("menu", "saveGames")).trim().split("\n");
        assert.equal(results.length, 2);
        assert.match(results[0], /^(1-0|0-1) /);
        assert.match(results[1], /^1-0 /);
    });

    test(`a backup moves to the desktop and back, on a ${name}`, async context => {
        const device = await Device.open(context, options);
        const {tab} = device;
        const desktop = ["--db", device.path("desktop.sqlite")];
        await tab.tap("diceOnly");
        await playDiceOnly(tab);
        await tab.tap("back", "history");
        assert.match(cli("import", await device.download("menu", "backUp"), ...desktop), /^1 added/);
        await tab.tap("done");
        cli("import", Games, ...desktop);
        cli("backup", device.path("desktop.backup"), ...desktop);
        await device.import(device.path("desktop.backup"));
        await tab.read("12 games added");
        await tab.tap("done");
        assert.equal(readFileSync(await device.download("menu", "saveGames"), "utf8"), cli("export", ...desktop));
        await tab.tap("done", "back", "statistics");
        await tab.see("13");
    });

    test(`a released history is restored during a game, whose house rule is then deleted, on a ${name}`, async context => {
        const device = await Device.open(context, options);
        const {tab} = device;
        await tapInRuleSets(tab, "invent");
        await tab.tap("start1", "save", "done", "twoPlayers");
        await move(tab, "e2e4");
        await tab.tap("back", "history");
        await device.import(path.join(Project, "tests/data/databases/version-1.sqlite"));
        await tab.read("5 games added");
        await tab.tap("done", "back");
        await tapInRuleSets(tab, "edit shield-wall");
        await tab.tap("menu", "deleteRule", "confirmDelete", "back");
        await tab.visit(device.host.url);
        await tab.tap("continue0");
        await move(tab, "d7d5");
        await tab.tap("back", "history");
        assert.match(readFileSync(await device.download("menu", "saveGames"), "utf8"), /shield-wall[^]*1\. e2e4 d7d5/);
    });

    test(`an imported game gets the desktop's review, on a ${name}`, async context => {
        const device = await Device.open(context, options);
        const {tab} = device;
        const game = device.path("Väinön peli.pgn");
        writeFileSync(game, readFileSync(Games, "utf8").split(/(?=\[Event )/)[1]);
        await tab.tap("history");
        await device.import(game);
        await tab.tap("replayImported");
        await tab.see("reviewVerdict", 120);
        const backup = await device.download("back", "menu", "backUp");
        const {start, events} = JSON.parse(execFileSync("sqlite3", [backup, "SELECT text FROM reviews"]));
        const desktop = cli("review", game).match(/(?<=chance=)\S+/g);
        const chances = [start, ...events.map(([chance]) => chance)];
        assert.equal(chances.length, desktop.length);
        // The desktop prints four decimals.
        chances.forEach((chance, index) => assert.ok(Math.abs(chance - desktop[index]) < 0.000051, `event ${index}`));
    });

    test(`it speaks Finnish to a Finnish browser, and takes typed names, on a ${name}`, async context => {
        const device = await Device.open(context, {...options, language: "fi"});
        const {tab} = device;
        const keyboard = () => tab.ask(() => document.activeElement.matches("input"));
        await tab.see("Historia");
        await tab.tap("lineup");
        assert.equal(await keyboard(), false);
        await tab.tap("whiteName");
        assert.equal(await keyboard(), true);
        await tab.page.keyboard.type("Väinö");
        await tab.tap("done", "twoPlayers");
        await tab.see("Väinö");
        assert.equal(await keyboard(), false);
        await tab.tap("back", "settings", "English");
        await tab.visit(device.host.url);
        await tab.see("History");
    });

    test(`all that a player can make is there after a reload, on a ${name}`, async context => {
        const device = await Device.open(context, options);
        const {tab} = device;
        await tapInRuleSets(tab, "invent");
        await tab.tap("start1", "save");
        await tab.type("whiteName", "Aino");
        await tab.type("blackName", "Lumi");
        await tab.tap("done", "dismissLessons");
        await device.reload();
        await tab.tap("twoPlayers");
        await move(tab, "e2e4");
        await tab.tap("menu", "resign", "answer1", "menu", "startEvening");
        await tab.type("eveningName", "Sauna");
        await tab.tap("saveNames");
        await device.reload();
        await tab.read("Sauna");
        assert.equal(await tab.find("dismissLessons"), undefined);
        await tab.tap("history", "more1", "editNote");
        await tab.page.keyboard.type("One\nTwo");
        await tab.tap("done", "menu", "editPlayers", "Lumi");
        await tab.type("newName", "kki");
        await tab.tap("apply", "game1");
        await tab.see("reviewVerdict");
        await device.reload();
        await tab.tap("history", "game1");
        await tab.see("reviewVerdict");
        const record = readFileSync(await device.download("back", "menu", "saveGames"), "utf8");
        for (const part of ["shield-wall", "Sauna", "Aino", "Lumikki", "One\\nTwo"])
            assert.ok(record.includes(part), `${part} is not in ${record}`);
    });

    test(`Back closes a sheet, then the game, then the app, on a ${name}`, async context => {
        const {tab, host} = await Device.open(context, options);
        const back = () => tab.ask(() => history.back());
        await tab.tap("twoPlayers");
        await move(tab, "e2e4");
        await tab.tap("menu");
        await back();
        await until("the menu to close", async () => !await tab.find("resign"));
        await tab.see("board");
        await back();
        await tab.see("continue0");
        await until("the home page's entry", () => tab.ask(() => !history.state));
        await back();
        await until("the page before", () => tab.page.url() !== host.url);
    });
}

test("the computer answers, also after the device is turned", async context => {
    const {tab} = await Device.open(context);
    await tab.tap("computer");
    await move(tab, "e2e4");
    await until("an answer", async () => (await tab.shown()).length === 2);
    await tab.page.setViewport({...tab.page.viewport(), width: Phone.height, height: Phone.width});
    await restOf(tab);
    await move(tab, "a2a3");
    await until("an answer", async () => (await tab.shown()).length >= 4);
});

test("games go out and come in through the clipboard", async context => {
    const device = await Device.open(context);
    const {tab} = device;
    await device.browser.defaultBrowserContext().overridePermissions(new URL(device.host.url).origin,
        ["clipboard-read", "clipboard-sanitized-write"]);
    await tab.ask(text => navigator.clipboard.writeText(text), readFileSync(Games, "utf8"));
    await tab.tap("history", "menu", "import", "importClipboard");
    await tab.read("12 games added");
    await tab.ask(() => navigator.clipboard.writeText(""));
    await tab.tap("done", "menu", "copyGames", "handOver");
    await tab.read("12 games copied");
    const copied = await until("the copy", () => tab.ask(() => navigator.clipboard.readText()));
    assert.equal(copied.match(/\[Event /g).length, 12);
});

/** Taps through to Share as a link, and gives the link. */
async function linkFrom(device, ...taps) {
    await device.browser.defaultBrowserContext().overridePermissions(new URL(device.host.url).origin,
        ["clipboard-read", "clipboard-sanitized-write"]);
    await device.tab.tap(...taps, "shareLink", "handOver");
    await device.tab.read("The link is copied");
    return device.tab.ask(() => navigator.clipboard.readText());
}

test("an evening and a house rule go by link to another profile, which stores nothing until Keep", async context => {
    const sender = await Device.open(context);
    await sender.tab.tap("startEvening");
    await sender.tab.type("whiteName", "Aino");
    await sender.tab.type("blackName", "Väinö");
    await sender.tab.tap("saveNames", "Dice only", "start", "menu", "Aino", "evening", "start", "menu", "Draw", "evening");
    const evening = await linkFrom(sender, "share");
    await sender.tab.tap("done", "back", "back", "learn", "workshop", "start1");
    const rule = await linkFrom(sender, "menu");

    const friend = await Device.open(context);
    const {tab} = friend;
    const follow = async link => {
        await tab.page.goto("about:blank");
        await tab.visit(friend.host.url + link.slice(link.indexOf("#")));
    };
    await follow(evening.slice(0, -30));
    await tab.read("cut short");
    await follow(evening);
    await tab.see("1½");
    await tab.page.reload();
    await tab.see("1½");
    await tab.tap("back", "history");
    await tab.read("No games yet");
    assert.equal(tab.page.url(), friend.host.url);
    await follow(evening);
    await tab.tap("keep");
    await tab.read("2 games added");
    await friend.reload();
    await tab.ask(link => location.hash = link.slice(link.indexOf("#")), rule);
    await tab.tap("keep");
    await tab.read("Shield wall was added");
    await friend.reload();
    await tab.tap("history", "game0");
    await tab.read("Aino wins the evening");
});
