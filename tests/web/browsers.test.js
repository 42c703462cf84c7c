// The heart of the app in the two other browser engines. They need a display.

import assert from "node:assert/strict";
import test from "node:test";
import {Device, Tablet} from "./device.js";
import {move, playDiceOnly, playOnBoard} from "./games.js";
import {until} from "./tab.js";

for (const engine of ["firefox", "webkit"]) {
    test(`games are played, kept and reviewed in ${engine}, also with the server stopped`, async context => {
        const device = await Device.open(context, {engine, size: Tablet});
        const {tab, host} = device;
        await tab.tap("diceOnly");
        await playDiceOnly(tab);
        await tab.tap("back", "twoPlayers");
        await playOnBoard(tab);
        await tab.see("gameVerdict", 120);
        await device.installed();
        host.stop();
        await tab.visit(host.url);
        await tab.tap("history");
        await tab.see("game1");
        await tab.tap("back", "computer");
        await move(tab, "e2e4");
        await until("an answer", async () => (await tab.shown()).length === 2);
        const shown = await tab.shown();
        await tab.visit(host.url);
        await tab.tap("continue0");
        assert.deepEqual(await tab.shown(), shown);
    });
}
