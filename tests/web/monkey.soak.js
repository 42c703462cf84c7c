// A monkey taps, taps twice, swipes and turns the device. No console error may come, and the
// history must read on the desktop afterwards. Its choices are seeded, but the dice are not.

import assert from "node:assert/strict";
import path from "node:path";
import test from "node:test";
import {cli, Device, Phone, Project, Tablet} from "./device.js";
import {sleep} from "./tab.js";

const Events = 250;
/** It would seldom leave a page if going back were as likely as anything else. */
const EventsPerPage = 12;

class Monkey {
    constructor(tab, seed) {
        Object.assign(this, {tab, seed});
    }

    below(limit) {
        this.seed = this.seed * 48271 % 2147483647;
        return this.seed % limit;
    }

    async act() {
        const {page} = this.tab;
        const {width, height} = page.viewport();
        const items = await this.tab.items();
        assert.ok(items.length > 0, "The app does not answer.");
        const inSight = items.filter(({x, y}) => x > 0 && x < width && y > 0 && y < height);
        const {x, y} = inSight[this.below(inSight.length)];
        const choice = this.below(100);
        if (this.below(EventsPerPage) === 0)
            await page.keyboard.press("Escape");
        else if (choice < 2)
            await page.setViewport({...page.viewport(), width: height, height: width});
        else if (choice < 8)
            await this.tab.swipe(x, y, this.below(height));
        else
            await page.touchscreen.tap(x, y);
        if (choice >= 80)
            await page.touchscreen.tap(x, y);
        await sleep(this.below(600));
    }
}

for (const [name, size] of Object.entries({phone: Phone, tablet: Tablet})) {
    for (const history of ["an empty", "a released"]) {
        test(`a monkey breaks nothing in ${history} history, on a ${name}`, async context => {
            const device = await Device.open(context, {size});
            const {tab} = device;
            if (history === "a released") {
                await tab.tap("history");
                await device.import(path.join(Project, "tests/data/databases/version-1.sqlite"));
                await tab.tap("done");
            }
            const monkey = new Monkey(tab, size.width + history.length);
            for (let event = 0; event < Events; ++event)
                await monkey.act();
            await tab.page.setViewport({...tab.page.viewport(), ...size});
            await tab.visit(device.host.url);
            await tab.tap("history");
            const backup = await device.download("menu", "backUp");
            assert.match(cli("import", backup, "--db", device.path("desktop.sqlite")), /^\d+ added/);
        });
    }
}
