// WebKitGTK through its WebDriver, dressed as the part of Puppeteer's browser and page that Tab uses.

import {spawn} from "node:child_process";
import {once} from "node:events";
import {writeFileSync} from "node:fs";
import {createServer} from "node:net";
import {until} from "./tab.js";

async function freePort() {
    const server = createServer().listen(0, "127.0.0.1");
    await once(server, "listening");
    const {port} = server.address();
    await once(server.close(), "close");
    return port;
}

export async function launchWebKit(size) {
    const port = await freePort();
    const driver = spawn("WebKitWebDriver", [`--port=${port}`], {stdio: "ignore"});
    let address = `http://127.0.0.1:${port}`;
    const send = async (method, path, body) => {
        const {value} = await (await fetch(address + path, {method, body: JSON.stringify(body)})).json();
        if (value?.error)
            throw new Error(`${value.error}: ${value.message}`);
        return value;
    };
    await until("the driver", () => send("GET", "/status").catch(() => null));
    address += `/session/${(await send("POST", "/session", {capabilities: {}})).sessionId}`;
    await send("POST", "/window/rect", size);
    const page = {
        goto: url => send("POST", "/url", {url}),
        evaluate: (question, ...args) => send("POST", "/execute/sync", {script: `return (${question})(...arguments)`, args}),
        screenshot: async ({path}) => writeFileSync(path, await send("GET", "/screenshot"), "base64"),
        viewport: () => size,
        // It has no touch.
        touchscreen: {tap: (x, y) => send("POST", "/actions", {actions: [{type: "pointer", id: "mouse", actions: [
            {type: "pointerMove", x: Math.round(x), y: Math.round(y)},
            {type: "pointerDown", button: 0}, {type: "pointerUp", button: 0}]}]})},
        on() {}
    };
    return {newPage: () => page, close: () => send("DELETE", "").finally(() => driver.kill())};
}
