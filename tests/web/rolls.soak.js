// Reloads the page and kills the browser in the middle of play. No roll that was shown may be lost.

import assert from "node:assert/strict";
import test from "node:test";
import {Device} from "./device.js";
import {move, restOf} from "./games.js";
import {sleep} from "./tab.js";

const RoundsInAGame = 5;

/** Long shots, so that nobody runs out of pieces. */
const Ways = [{
    open: tab => tab.tap("diceOnly"),
    aim: async (tab, round) => {
        await tab.tap(...round % 2 ? ["black-rook", "white-pawn"] : ["white-rook", "black-pawn"]);
        return "distance3";
    }
}, {
    open: tab => tab.tap("twoPlayers"),
    aim: async (tab, round) => {
        const file = "abcde"[round];
        // The pawns of two files meet, and White's strikes.
        await move(tab, `${file}2${file}4`, `${"bcdef"[round]}7${"bcdef"[round]}5`, `${file}4${"bcdef"[round]}5`);
        return "roll";
    }
}];

/** Half of the times it is the very frame in which a roll is first seen, and else any moment. */
async function rollAndWait(tab, button, round) {
    const before = (await tab.shown()).length;
    const {x, y} = await tab.reach(button);
    await tab.page.touchscreen.tap(x, y);
    if (round % 2)
        await sleep(Math.random() ** 2 * 1500);
    else
        await tab.page.waitForFunction(count => JSON.parse(hikiGlue.app.shown()).length > count, {}, before);
    return before;
}

/** @param interrupt Gives what had been shown at that moment, and starts the app again. */
async function playInterrupted(context, rounds, interrupt) {
    const device = await Device.open(context);
    let rollsShown = 0;
    for (let round = 0; round < rounds; ++round) {
        const way = Ways[Math.floor(round / RoundsInAGame) % Ways.length];
        if (round % RoundsInAGame === 0)
            await way.open(device.tab);
        const before = await rollAndWait(device.tab, await way.aim(device.tab, round % RoundsInAGame), round);
        const shown = await interrupt(device);
        rollsShown += shown.length > before;
        await device.tab.tap("continue0");
        await restOf(device.tab);
        assert.deepEqual((await device.tab.shown()).slice(0, shown.length), shown, `in round ${round}`);
        if ((round + 1) % RoundsInAGame === 0)
            await device.tab.tap("back");
    }
    context.diagnostic(`${rollsShown} of ${rounds} came after the roll had been shown.`);
}

test("100 reloads lose no roll", context => playInterrupted(context, 100, async ({tab}) => {
    const reloaded = tab.page.waitForNavigation();
    const shown = await tab.page.evaluate(() => {
        location.reload();
        return hikiGlue.app.shown();
    });
    await reloaded;
    return JSON.parse(shown);
}));

test("30 kills lose no roll", context => playInterrupted(context, 30, async device => {
    const shown = await device.tab.shown();
    await device.kill();
    await device.start();
    return shown;
}));
