// Keeps one whole version of the app for offline use, with the headers that threads need.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/**
 * site.sh fills these two in.
 * @type {{name: string, size: number, sha256: string}[]}
 */
const Files = [/* FILES */];
const Version = "VERSION";

/** @type {Record<string, string>} */
const Types = {html: "text/html", js: "text/javascript", json: "application/json",
    png: "image/png", svg: "image/svg+xml", txt: "text/plain", wasm: "application/wasm"};
// Other apps, or other copies of this one, may share the host.
const CachePrefix = `hiki ${worker.registration.scope} `;
const CacheName = CachePrefix + Version;

/**
 * @param {string} name
 * @param {(bytes: number) => void} onBytes
 */
async function download(name, onBytes) {
    const response = await fetch(name, {cache: "no-cache"});
    const reader = /** @type {ReadableStream<Uint8Array<ArrayBuffer>>} */ (response.body).getReader();
    const chunks = [];
    for (let chunk; (chunk = (await reader.read()).value);) {
        chunks.push(chunk);
        onBytes(chunk.length);
    }
    return new Blob(chunks).arrayBuffer();
}

/** @param {ArrayBuffer} bytes */
async function sha256Of(bytes) {
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
    return Array.from(digest, byte => byte.toString(16).padStart(2, "0")).join("");
}

/** A host in the middle of an upload has files of two versions. Then nothing is kept. */
async function keepAll() {
    const pages = await worker.clients.matchAll({includeUncontrolled: true});
    const total = Files.reduce((sum, file) => sum + file.size, 0);
    let received = 0;
    const responses = await Promise.all(Files.map(async ({name, sha256}) => {
        const bytes = await download(name, count => {
            received += count;
            pages.forEach(page => page.postMessage(received / total));
        });
        if (await sha256Of(bytes) !== sha256)
            throw new Error(`${name} is not of this version.`);
        return new Response(bytes, {headers: {
            "Content-Type": Types[name.slice(name.lastIndexOf(".") + 1)],
            "Cross-Origin-Opener-Policy": "same-origin",
            "Cross-Origin-Embedder-Policy": "require-corp"}});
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
