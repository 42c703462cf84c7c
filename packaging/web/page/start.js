// Starts the app, in the one tab that may have the history.

import {element, showCover} from "./cover.js";
import {Glue} from "./glue.js";
import {Store} from "./store.js";
import {install, Updates} from "./updates.js";

// Made after the first frame, beyond the two of web.cmake: a game on a board needs five.
const SpareThreads = 6;

/** A module with one function, which uses exceptions and SIMD. */
const Probe = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0,
    10, 13, 1, 11, 0, 6, 64, 65, 0, 253, 15, 26, 25, 11, 11);

function canRun() {
    return ["serviceWorker", "locks"].every(name => name in navigator) &&
        ["WebAssembly", "WebGLRenderingContext", "indexedDB"].every(name => name in window) &&
        "timeout" in AbortSignal && WebAssembly.validate(Probe);
}

/**
 * Each tab has its own copy of the files, so only one may run.
 * @param {LockOptions} options
 * @returns {Promise<boolean>} Whether this is now that one.
 */
function claim(options) {
    return new Promise(resolve => {
        let held = false;
        navigator.locks.request("hiki", options, () => {
            resolve(held = true);
            return new Promise(() => {});
        }).catch(() => held ? location.reload() : resolve(false));
    });
}

async function becomeTheOnlyTab() {
    // After a reload the page before this one needs a moment to let go.
    if (await claim({signal: AbortSignal.timeout(1500)}))
        return;
    showCover("elsewhere", "takeOver");
    await new Promise(resolve => element("takeOver").addEventListener("click", resolve));
    showCover("progress");
    await claim({steal: true});
}

/** Threads need two headers, which only the service worker can add on a plain host. */
function isolate() {
    if (Date.now() - Number(sessionStorage.getItem("isolatedAt")) < 3000)
        return showCover("unsupported");
    sessionStorage.setItem("isolatedAt", String(Date.now()));
    // After a reload Chrome would keep this page for Back, and show it in the app's place.
    location.replace(location.pathname + location.search);
}

async function start() {
    if (!canRun())
        return showCover("unsupported");
    showCover("progress");
    if (!navigator.serviceWorker.controller || !crossOriginIsolated)
        return await install() ? isolate() : showCover("offline", "retry");
    if (!("SharedArrayBuffer" in window))
        return showCover("unsupported");
    const loading = hikiEntry({noInitialRun: true, qtContainerElements: [element("screen")],
        onAbort: () => showCover("stopped", "retry")});
    await becomeTheOnlyTab();
    const [store, app] = await Promise.all([Store.open(), loading]);
    store.attach(app.FS);
    window.hikiGlue = new Glue(app, store, new Updates(store), () => {
        element("cover").hidden = true;
        performance.mark("firstFrame");
        for (let count = 0; count < SpareThreads; ++count) {
            app.PThread.allocateUnusedWorker();
            app.PThread.loadWasmModuleToWorker(app.PThread.unusedWorkers.at(-1));
        }
    });
    app.callMain([]);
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
