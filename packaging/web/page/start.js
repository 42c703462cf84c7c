// Starts the app, and starts it again when its canvas has gone blank.

import {element, showCover} from "./cover.js";
import {handOver} from "./exchange.js";
import {Glue} from "./glue.js";
import {Store} from "./store.js";
import {answerOtherTabs, becomeTheOnlyTab} from "./tabs.js";

/** A module with one function, which uses exceptions. */
const Probe = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 8, 1, 6, 0, 6, 64, 25, 11, 11);
const GameToResume = "hiki game";
const HasRunHere = "hiki has run";

function canRun() {
    return ["WebAssembly", "WebGLRenderingContext", "indexedDB"].every(name => name in window) &&
        WebAssembly.validate(Probe);
}

/** @param {Response} response */
async function showProgress(response) {
    const bar = /** @type {HTMLProgressElement} */ (element("progress"));
    const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
    for (let chunk; (chunk = (await reader.read()).value);)
        bar.value += chunk.length;
}

/** @returns {Promise<HikiModule>} */
function load() {
    return new Promise((resolve, reject) => hikiEntry({
        noInitialRun: true,
        qtContainerElements: [element("screen")],
        onAbort: () => showCover("stopped", "retry"),
        /** @type {(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) => object} */
        instantiateWasm: (imports, done) => fetch("hiki.wasm").then(response => {
            if (!navigator.serviceWorker?.controller)
                showProgress(response.clone()).catch(reject);
            return WebAssembly.instantiateStreaming(response, imports);
        }).then(({instance}) => done(instance), reject)
    }).then(resolve, reject));
}

/**
 * A phone takes the WebGL context of a page in the background, and Qt cannot draw without it.
 * @param {HikiModule} app
 * @param {Store} store
 */
function comeBack(app, store) {
    sessionStorage.setItem(GameToResume, app.openGame());
    showCover("progress");
    const reloadIfSafe = async () => {
        await store.whenStored();
        if (store.failure)
            showCover("blank", "backUp");
        else if (!document.hidden)
            location.reload();
    };
    element("backUp").onclick = () => {
        app.backUp("/tmp/backup") ? handOver(app.FS.readFile("/tmp/backup"), "hiki.sqlite") : showCover("stopped", "retry");
    };
    document.addEventListener("visibilitychange", reloadIfSafe);
    store.addEventListener("change", reloadIfSafe);
    reloadIfSafe();
}

/**
 * Qt throws if it is given a frame on a lost context, and the event that tells of it comes too late.
 * @param {ShadowRoot} screen
 */
function skipFramesOnceLost(screen) {
    const request = requestAnimationFrame;
    const isLost = () => {
        // Before its first frame Qt has yet to choose the kind of context.
        const canvas = performance.getEntriesByName("firstFrame").length > 0 ? screen.querySelector("canvas") : null;
        return (canvas?.getContext("webgl2") ?? canvas?.getContext("webgl"))?.isContextLost();
    };
    window.requestAnimationFrame = draw => request(time => isLost() || draw(time));
}

/** Version 1 reloads into an update. Chrome then keeps its page for Back, and would show it in place of home. */
function followsVersionOne() {
    const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    const hasRun = sessionStorage.getItem(HasRunHere);
    sessionStorage.setItem(HasRunHere, "yes");
    return !hasRun && visit?.type === "reload";
}

async function start() {
    if (!canRun())
        return showCover("unsupported");
    showCover("progress");
    if (followsVersionOne())
        return location.replace(location.pathname + location.search);
    const loading = load().catch(() => null);
    await becomeTheOnlyTab();
    const [store, app] = await Promise.all([Store.open().catch(() => null), loading]);
    if (!store || !app)
        return showCover(app ? "noStorage" : "offline", "retry");
    store.attach(app.FS);
    answerOtherTabs(store);
    window.hikiGlue = new Glue(app, store);
    const game = sessionStorage.getItem(GameToResume);
    sessionStorage.removeItem(GameToResume);
    app.callMain(game ? [game] : []);
    const screen = /** @type {ShadowRoot} */ (element("screen").firstElementChild?.shadowRoot);
    screen.addEventListener("webglcontextlost", () => comeBack(app, store), true);
    skipFramesOnceLost(screen);
}

element("retry").addEventListener("click", () => location.reload());
addEventListener("error", event => {
    if (event.error instanceof WebAssembly.RuntimeError)
        showCover("stopped", "retry");
});
start().catch(error => {
    showCover("unsupported", "retry");
    console.error(error);
});
