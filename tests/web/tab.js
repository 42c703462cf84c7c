// The app in one tab, used by touch as a player would. Items go by their objectName or their text.

import {setTimeout as sleep} from "node:timers/promises";

export {sleep};

/** The app ignores a tap that comes sooner after the last one, or after its button appeared. */
const DeliberateMs = 400;

/** Waits until the question has a true answer, and gives it. */
export async function until(what, question, seconds = 60) {
    for (const end = Date.now() + seconds * 1000; Date.now() < end; await sleep(50)) {
        const answer = await question();
        if (answer)
            return answer;
    }
    throw new Error(`Waited in vain for ${what}.`);
}

export class Tab {
    constructor(page) {
        this.page = page;
    }

    /** The page may reload at any time, as for an update. */
    ask(question, ...values) {
        return this.page.evaluate(question, ...values).catch(() => undefined);
    }

    /** @returns {Promise<number>} When it was drawn, in milliseconds after the page was opened. */
    firstFrame() {
        return until("the first frame", () => this.ask(() => performance.getEntriesByName("firstFrame")[0]?.startTime));
    }

    async visit(url) {
        await this.page.goto(url);
        return this.firstFrame();
    }

    coverShows(id) {
        return until(id, () => this.ask(part => document.getElementById(part).checkVisibility(), id));
    }

    loseContext() {
        return this.page.evaluate(() => document.querySelector("#screen > *").shadowRoot.querySelector("canvas")
            .getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
    }

    async items() {
        return JSON.parse(await this.ask(() => hikiGlue.app.items()) ?? "[]");
    }

    /** Every event of the open game that has been on the screen. */
    async shown() {
        return JSON.parse(await this.page.evaluate(() => hikiGlue.app.shown()));
    }

    /** "a@b" is the first a inside b. */
    async find(name) {
        const items = await this.items();
        const [inner, outer] = name.split("@");
        if (outer)
            return items.slice(items.findIndex(item => item.name === outer)).find(item => item.name === inner);
        return items.findLast(item => item.name === name) ?? items.findLast(item => item.text === name);
    }

    see(name, seconds) {
        return until(name, () => this.find(name), seconds);
    }

    read(part) {
        return until(`"${part}"`, async () => (await this.items()).find(item => item.text.includes(part)));
    }

    reach(name) {
        return until(`${name} to be in reach`, () => this.#placeAtRest(name));
    }

    async tap(...names) {
        for (const name of names) {
            const {x, y} = await this.reach(name);
            await this.page.touchscreen.tap(x, y);
            await this.#frames();
        }
    }

    /** At the end of what the field holds. */
    async type(name, text) {
        await this.tap(name);
        await this.page.keyboard.press("End");
        await this.page.keyboard.type(text);
    }

    /** Lets the app take a tap and show its answer. */
    async #frames() {
        await this.ask(() => new Promise(resolve => requestAnimationFrame(() => requestAnimationFrame(resolve))));
        await sleep(100);
    }

    async swipe(x, fromY, toY) {
        const finger = await this.page.touchscreen.touchStart(x, fromY);
        for (let step = 1; step <= 6; ++step) {
            await finger.move(x, fromY + (toY - fromY) * step / 6);
            await sleep(30);
        }
        // A finger that rests before it lifts flings nothing.
        await sleep(DeliberateMs);
        await finger.end();
    }

    /** Its place, once it is enabled, at rest and scrolled into view. */
    async #placeAtRest(name) {
        const before = await this.find(name);
        await sleep(DeliberateMs);
        const item = await this.find(name);
        if (!item?.enabled || item.x !== before?.x || item.y !== before?.y)
            return undefined;
        const {height} = this.page.viewport();
        if (item.y > 0 && item.y < height - 10)
            return item;
        await this.swipe(item.x, height / 2, height * (item.y > 0 ? 0.1 : 0.9));
    }
}
