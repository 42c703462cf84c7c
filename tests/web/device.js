// A browser with a profile of its own, which lasts over a kill. It keeps every console error.

import assert from "node:assert/strict";
import {execFileSync} from "node:child_process";
import {once} from "node:events";
import {existsSync, mkdtempSync, rmSync} from "node:fs";
import {tmpdir} from "node:os";
import path from "node:path";
import {fileURLToPath} from "node:url";
import puppeteer from "puppeteer-core";
import {Host} from "./host.js";
import {Tab, until} from "./tab.js";
import {launchWebKit} from "./webkit.js";

export const Project = path.join(fileURLToPath(import.meta.url), "../../..");
export const Site = path.join(Project, "build/web/site");
/** The site of an earlier release, for the tests that need one. */
export const ReleasedSite = process.env.HIKI_RELEASED_SITE;
export const Phone = {width: 390, height: 844};
export const Tablet = {width: 1180, height: 820};

/** Runs the desktop's hiki-cli, and gives what it prints. */
export const cli = (...words) => execFileSync(path.join(Project, "build/release/bin/hiki-cli"), words,
    {encoding: "utf8", maxBuffer: Infinity});

export class Device {
    errors = [];
    #folder = mkdtempSync(path.join(tmpdir(), "hiki-web-"));

    constructor(host, size, language, engine) {
        Object.assign(this, {host, size, language, engine});
    }

    /** Serves the site and opens it, with `prepare` run first in each page. All of it ends with the test, which a console error fails. */
    static async open(test, {size = Phone, language = "en", site = Site, engine = "chromium", secure = true, prepare} = {}) {
        const device = new Device(await Host.serve(site, secure), size, language, engine);
        device.prepare = prepare;
        test.after(async () => {
            if (process.env.HIKI_SCREENSHOTS)
                await device.tab.page.screenshot({path: path.join(process.env.HIKI_SCREENSHOTS, `${test.name}.png`)});
            await device.close();
            assert.deepEqual(device.errors, []);
        });
        await device.start();
        return device;
    }

    path(name) {
        return path.join(this.#folder, name);
    }

    async start() {
        this.browser = await this.#launch();
        this.tab = await this.newTab();
        return this.tab.visit(this.host.url);
    }

    get isReleased() {
        return this.host.folder === ReleasedSite;
    }

    /** Waits until the service worker has the whole site. */
    installed() {
        return until("the service worker", () => this.tab.ask(async () => (await navigator.serviceWorker.ready).active.state === "activated"));
    }

    /** Once all is stored. */
    async reload() {
        await this.tab.ask(() => new Promise(resolve => hikiGlue.whenStored(resolve)));
        await this.tab.visit(this.host.url);
    }

    #launch() {
        const userDataDir = this.path("profile");
        if (this.engine === "webkit")
            return launchWebKit(this.size);
        if (this.engine === "firefox") {
            return puppeteer.launch({browser: "firefox", executablePath: "/usr/bin/firefox-esr", userDataDir,
                defaultViewport: this.size, headless: false, extraPrefsFirefox: {"webgl.force-enabled": true}});
        }
        return puppeteer.launch({
            executablePath: "/usr/bin/chromium",
            userDataDir,
            defaultViewport: {...this.size, hasTouch: true, isMobile: true},
            downloadBehavior: {policy: "allow", downloadPath: this.#folder},
            // Chromium's sandbox does not start as root, and WebGL must work with no graphics card.
            args: ["--no-sandbox", "--enable-unsafe-swiftshader", `--accept-lang=${this.language}`,
                "--host-resolver-rules=MAP hiki.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
        });
    }

    async newTab() {
        const page = await this.browser.newPage();
        if (this.prepare)
            await page.evaluateOnNewDocument(this.prepare);
        page.on("pageerror", error => this.errors.push(String(error)));
        page.on("console", message => {
            // Qt's own warnings come as warnings. So do Chromium's remarks on drawing in software.
            if (["error", "warn"].includes(message.type()) && !/GL Driver Message|CONTEXT_LOST_WEBGL|Context is lost|Graphics device lost|loaded over an insecure connection/.test(message.text()))
                this.errors.push(message.text());
        });
        return new Tab(page);
    }

    /** Ends every process of the browser at once, as a phone that is short of memory does. */
    async kill() {
        const leader = this.browser.process();
        process.kill(-leader.pid, "SIGKILL");
        await once(leader, "exit");
    }

    async close() {
        await this.browser.close();
        this.host.stop();
        rmSync(this.#folder, {recursive: true});
    }

    /** Taps through to the browser's file picker, and chooses that file. */
    async pick(file, ...taps) {
        const [picker] = await Promise.all([this.tab.page.waitForFileChooser(), this.tab.tap(...taps)]);
        await picker.accept([file]);
    }

    /** From the history's page. With no clipboard, Import goes straight to the picker. */
    import(file) {
        return this.pick(file, "menu", "import", ...this.host.url.includes("hiki.test") ? [] : ["importFile"]);
    }

    /** Taps through to a download, and gives its path. */
    async download(...taps) {
        const session = await this.tab.page.createCDPSession();
        await session.send("Page.enable");
        const begun = new Promise(resolve => session.once("Page.downloadWillBegin", resolve));
        await this.tab.tap(...taps, ...this.isReleased ? [] : ["handOver"]);
        const file = this.path((await begun).suggestedFilename);
        await until(file, () => existsSync(file));
        return file;
    }
}
