// Keeps one whole version of the app for offline use.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/**
 * seal.sh fills these two in.
 * @type {{name: string, sha256: string}[]}
 */
const Files = [/* FILES */];
const Version = "VERSION";

/** @type {Record<string, string>} */
const Types = {html: "text/html", js: "text/javascript", json: "application/json",
    png: "image/png", svg: "image/svg+xml", txt: "text/plain", wasm: "application/wasm"};
// Other apps, or other copies of this one, may share the host.
const CachePrefix = `hiki ${worker.registration.scope} `;
const CacheName = CachePrefix + Version;

/** @param {ArrayBuffer} bytes */
async function sha256Of(bytes) {
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
    return Array.from(digest, byte => byte.toString(16).padStart(2, "0")).join("");
}

/** A host in the middle of an upload has files of two versions. Then nothing is kept. */
async function keepAll() {
    const responses = await Promise.all(Files.map(async ({name, sha256}) => {
        const bytes = await (await fetch(name, {cache: "no-cache"})).arrayBuffer();
        if (await sha256Of(bytes) !== sha256)
            throw new Error(`${name} is not of this version.`);
        return new Response(bytes, {headers: {"Content-Type": Types[name.slice(name.lastIndexOf(".") + 1)]}});
    }));
    const cache = await caches.open(CacheName);
    await Promise.all(responses.map((response, index) => cache.put(Files[index].name, response)));
}

async function dropOtherVersions() {
    for (const name of await caches.keys()) {
        if (name.startsWith(CachePrefix) && name !== CacheName)
            await caches.delete(name);
    }
}

/** @param {Request} request */
async function answer(request) {
    const address = request.url.split(/[?#]/)[0].replace(/\/$/, "/index.html");
    return await caches.match(address, {cacheName: CacheName}) ?? fetch(request);
}

worker.addEventListener("install", event => event.waitUntil(keepAll()));
worker.addEventListener("activate", event => event.waitUntil(dropOtherVersions()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", event => event.respondWith(answer(event.request)));
