// The mirror of the app's files in IndexedDB, with stand-ins for Emscripten and for the browser.

import "fake-indexeddb/auto";
import assert from "node:assert/strict";
import {once} from "node:events";
import test from "node:test";
import {Store} from "../../packaging/web/page/store.js";

const Home = "/home/web_user";

/** One folder of Emscripten's file system. */
function newFiles() {
    const home = {isFolder: true, contents: {}};
    const nameOf = path => path.slice(Home.length + 1);
    const resize = (node, size) => {
        const old = node.contents;
        node.contents = new Uint8Array(node.usedBytes = size);
        node.contents.set(old.subarray(0, size));
    };
    const files = {
        mkdirTree() {},
        lookupPath: path => ({node: path === Home ? home : home.contents[nameOf(path)]}),
        getPath: node => `${Home}/${Object.keys(home.contents).find(name => home.contents[name] === node)}`,
        writeFile(path, bytes) {
            home.contents[nameOf(path)] = {contents: bytes, usedBytes: bytes.length};
        },
        write({node}, bytes, offset, length, position) {
            resize(node, Math.max(node.usedBytes, position + length));
            node.contents.set(bytes, position);
        },
        truncate: resize,
        rename(from, to) {
            home.contents[nameOf(to)] = home.contents[nameOf(from)];
            delete home.contents[nameOf(from)];
        },
        unlink: path => delete home.contents[nameOf(path)],

        put(name, position, bytes) {
            const node = home.contents[name] ??= {contents: new Uint8Array(), usedBytes: 0};
            files.write({node}, bytes, 0, bytes.length, position);
        },
        all: () => Object.fromEntries(Object.entries(home.contents).map(([name, node]) => [name, node.contents]))
    };
    return files;
}

async function openTab(name) {
    const [store, files] = [await Store.open(name), newFiles()];
    store.attach(files);
    return {store, files};
}

const bytes = (length, value) => new Uint8Array(length).fill(value);

test("random changes come back as they were made", async () => {
    let seed = 1;
    const below = limit => (seed = seed * 48271 % 2147483647) % limit;
    let {store, files} = await openTab("random");
    for (let step = 1; step <= 600; ++step) {
        const [name, other] = [below(3), below(3)].map(index => "abc"[index]);
        const {node} = files.lookupPath(`${Home}/${name}`);
        const kind = node ? below(8) : 7;
        if (kind < 2)
            files.truncate(node, below(150_000));
        else if (kind === 2)
            files.unlink(`${Home}/${name}`);
        else if (kind === 3 && name !== other)
            files.rename(`${Home}/${name}`, `${Home}/${other}`);
        else
            files.put(name, below(150_000), bytes(1 + below(40_000), step % 255 + 1));
        if (below(3) > 0)
            continue;
        await store.whenStored();
        if (below(3) === 0) {
            const before = files.all();
            ({store, files} = await openTab("random"));
            assert.deepEqual(files.all(), before, `at step ${step}`);
        }
    }
});

test("a full store keeps its last whole state, says so, and catches up", async context => {
    context.mock.timers.enable({apis: ["setTimeout"]});
    const {store, files} = await openTab("full");
    const news = [];
    store.addEventListener("change", () => news.push(store.failure));
    const full = context.mock.method(IDBObjectStore.prototype, "put", () => {
        throw new DOMException("", "QuotaExceededError");
    });
    files.put("history", 0, bytes(100_000, 1));
    await store.whenStored();
    assert.deepEqual(news, ["full"]);
    full.mock.restore();
    context.mock.timers.tick(2000);
    await once(store, "change");
    assert.deepEqual(news, ["full", ""]);
    assert.deepEqual((await openTab("full")).files.all(), files.all());
});

test("a store that hangs is given up on, and catches up", async context => {
    const {store, files} = await openTab("hanging");
    context.mock.timers.enable({apis: ["setTimeout"]});
    const hanging = context.mock.method(IDBDatabase.prototype, "transaction", () => ({objectStore: () => ({get: () => ({}), put() {}})}));
    files.put("history", 0, bytes(10, 1));
    await new Promise(setImmediate);
    context.mock.timers.tick(4000);
    await store.whenStored();
    assert.equal(store.failure, "noAnswer");
    hanging.mock.restore();
    context.mock.timers.tick(2000);
    await once(store, "change");
    assert.deepEqual((await openTab("hanging")).files.all(), files.all());
});

test("a tab that has been taken over from stores nothing", async context => {
    context.mock.timers.enable({apis: ["setTimeout"]});
    const first = await openTab("two");
    first.files.put("history", 0, bytes(10, 1));
    await first.store.whenStored();
    await openTab("two");
    first.files.put("history", 0, bytes(10, 2));
    await first.store.whenStored();
    assert.equal(first.store.failure, "takenOver");
    assert.deepEqual((await openTab("two")).files.all(), {history: bytes(10, 1)});
});

test("locks and SQLite's index of its log are not kept", async () => {
    const {store, files} = await openTab("transient");
    for (const name of ["history", "history-shm", "settings.lock"])
        files.put(name, 0, bytes(1, 1));
    await store.whenStored();
    assert.deepEqual(Object.keys((await openTab("transient")).files.all()), ["history"]);
});
