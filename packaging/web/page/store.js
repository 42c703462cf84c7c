// Mirrors the app's home folder, which is in memory, in IndexedDB. A transaction holds all that has
// changed up to one moment, so what is stored is always a state that SQLite could have crashed in.
//
// The format, version 1: the object store "blocks" has each file's bytes under [path, index], and
// "state" has every file's length under "sizes", and the tab that may write under "owner".

const Home = "/home/web_user";
const BlockSize = 32768;
const RetryMs = 2000;
/** It doubles each time that it runs out, since a slow phone may really need so long. */
const FirstPatienceMs = 4000;
/** SQLite rebuilds its index of the log, and a lock must not outlive the page. */
const Transient = /-shm$|\.lock$/;

/**
 * IndexedDB can hang, in Safari above all.
 * @template T
 * @param {Promise<T>} promise
 * @param {number} milliseconds
 * @returns {Promise<T>}
 */
const within = (promise, milliseconds) => new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new DOMException("", "TimeoutError")), milliseconds);
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
});

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const resultOf = request => within(new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
}), 3 * FirstPatienceMs);

/**
 * @param {IDBTransaction} transaction
 * @returns {Promise<unknown>}
 */
const endOf = transaction => new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
});

/**
 * @param {FileNode} folder
 * @param {string} path
 * @returns {[string, FileNode][]}
 */
function filesIn(folder, path) {
    return Object.entries(/** @type {Record<string, FileNode>} */ (folder.contents)).flatMap(
        ([name, node]) => node.isFolder ? filesIn(node, `${path}/${name}`)
        : Transient.test(name) ? [] : [/** @type {[string, FileNode]} */ ([`${path}/${name}`, node])]);
}

/** It sends "change" when `failure` changes. */
export class Store extends EventTarget {
    /** @type {"" | "full" | "noAnswer" | "takenOver"} Why what is written waits in memory. */
    failure = "";

    #name;
    /** @type {IDBDatabase | undefined} */
    #database;
    /** A tab that has been taken over from may not know it yet. */
    #owner = "";
    #me = crypto.getRandomValues(new Uint32Array(4)).join("-");
    #takenOver = false;
    /** @type {Map<string, Uint8Array>} */
    #loaded = new Map();
    /** @type {FileNode | undefined} */
    #home;
    /** @type {Map<string, {node: FileNode, size: number}>} */
    #stored = new Map();
    /** @type {Map<FileNode, Set<number>>} */
    #dirty = new Map();
    #queued = false;
    #work = Promise.resolve();
    #retry = 0;
    #patience = FirstPatienceMs;

    /** @param {string} name */
    constructor(name) {
        super();
        this.#name = name;
    }

    static async open(name = "hiki") {
        const store = new Store(name);
        await store.#load();
        return store;
    }

    /**
     * Puts the stored files in place, and stores every change from then on.
     * @param {EmscriptenFiles} files
     */
    attach(files) {
        for (const [path, bytes] of this.#loaded) {
            files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
            files.writeFile(path, bytes, {canOwn: true});
        }
        this.#loaded.clear();
        this.#home = files.lookupPath(Home).node;
        this.#stored = this.#look();

        const {write, truncate, rename, unlink} = files;
        files.write = (stream, buffer, offset, length, position, canOwn) => {
            const start = position ?? (stream.isAppend ? stream.node.usedBytes : stream.position);
            const from = Math.min(start, stream.node.usedBytes);
            this.#mark(stream.node, files.getPath(stream.node), from, start + length);
            return write(stream, buffer, offset, length, position, canOwn);
        };
        files.truncate = (file, length) => {
            const node = typeof file === "string" ? files.lookupPath(file).node : file;
            this.#mark(node, files.getPath(node), Math.min(length, node.usedBytes), length);
            truncate(file, length);
        };
        files.rename = (from, to) => {
            rename(from, to);
            this.#queue();
        };
        files.unlink = path => {
            unlink(path);
            this.#queue();
        };
    }

    /** Settles when all that has been written so far is stored, or could not be. */
    whenStored() {
        return this.failure ? Promise.resolve() : this.#work;
    }

    async isOwner() {
        const database = this.#database ?? await this.#connect();
        return await resultOf(database.transaction("state").objectStore("state").get("owner")) === this.#me;
    }

    async #connect() {
        const opening = indexedDB.open(this.#name, 1);
        opening.onupgradeneeded = () => ["blocks", "state"].forEach(name => opening.result.createObjectStore(name));
        return this.#database = await resultOf(opening);
    }

    async #load() {
        const database = await this.#connect();
        // With a full store this fails, and the history must still open.
        const claim = database.transaction("state", "readwrite");
        claim.objectStore("state").put(this.#me, "owner");
        await within(endOf(claim), FirstPatienceMs).catch(() => {});
        const transaction = database.transaction(["blocks", "state"]);
        const blocks = transaction.objectStore("blocks");
        this.#owner = await resultOf(transaction.objectStore("state").get("owner"));
        /** @type {Record<string, number>} */
        const sizes = await resultOf(transaction.objectStore("state").get("sizes")) ?? {};
        for (const [path, size] of Object.entries(sizes)) {
            const bytes = new Uint8Array(size);
            // A part at a time, so that the file is never in memory twice.
            for (let index = 0; index * BlockSize < size;) {
                const range = IDBKeyRange.bound([path, index], [path, Math.ceil(size / BlockSize) - 1]);
                const part = await resultOf(blocks.getAll(range, 128));
                if (part.length === 0)
                    throw new Error(`The stored ${path} is cut short.`);
                for (const block of part)
                    bytes.set(block.subarray(0, size - index * BlockSize), index++ * BlockSize);
            }
            this.#loaded.set(path, bytes);
        }
    }

    #look() {
        return new Map(filesIn(/** @type {FileNode} */ (this.#home), Home)
            .map(([path, node]) => [path, {node, size: node.usedBytes}]));
    }

    /**
     * @param {FileNode} node
     * @param {string} path
     * @param {number} from
     * @param {number} to
     */
    #mark(node, path, from, to) {
        if (!path.startsWith(Home) || Transient.test(path))
            return;
        const blocks = this.#dirty.get(node) ?? new Set();
        for (let index = Math.floor(from / BlockSize); index * BlockSize < to; ++index)
            blocks.add(index);
        this.#dirty.set(node, blocks);
        this.#queue();
    }

    /** One at a time, since a transaction holds only what has changed since the last good one. */
    #queue() {
        if (this.#queued)
            return;
        this.#queued = true;
        this.#work = this.#work.then(async () => {
            const failure = await this.#save();
            clearTimeout(this.#retry);
            if (failure)
                this.#retry = Number(setTimeout(() => this.#queue(), RetryMs));
            if (this.failure !== failure) {
                this.failure = failure;
                this.dispatchEvent(new Event("change"));
            }
        });
    }

    /** @returns {Promise<Store["failure"]>} */
    async #save() {
        // A browser may close the connection of a page in the background.
        const database = this.#database ?? await this.#connect().catch(() => undefined);
        const [files, dirty] = [this.#look(), this.#dirty];
        this.#queued = false;
        this.#dirty = new Map();
        try {
            await within(this.#write(/** @type {IDBDatabase} */ (database), files, dirty), this.#patience);
            this.#stored = files;
            this.#owner = this.#me;
            this.#patience = FirstPatienceMs;
            return "";
        } catch (error) {
            const name = /** @type {Error | null} */ (error)?.name;
            this.#patience *= name === "TimeoutError" ? 2 : 1;
            this.#database?.close();
            this.#database = undefined;
            for (const [node, blocks] of dirty)
                this.#dirty.set(node, new Set([...blocks, ...this.#dirty.get(node) ?? []]));
            return this.#takenOver ? "takenOver" : name === "QuotaExceededError" ? "full" : "noAnswer";
        }
    }

    /**
     * @param {IDBDatabase} database
     * @param {Map<string, {node: FileNode, size: number}>} files
     * @param {Map<FileNode, Set<number>>} dirty
     */
    async #write(database, files, dirty) {
        const transaction = database.transaction(["blocks", "state"], "readwrite", {durability: "strict"});
        const [blocks, state] = [transaction.objectStore("blocks"), transaction.objectStore("state")];
        try {
            const owner = state.get("owner");
            owner.onsuccess = () => {
                this.#takenOver = ![this.#owner, this.#me].includes(owner.result);
                if (this.#takenOver)
                    transaction.abort();
            };
            state.put(this.#me, "owner");
            state.put(Object.fromEntries([...files].map(([path, {size}]) => [path, size])), "sizes");
            for (const [path, old] of this.#stored) {
                const size = files.get(path)?.size ?? 0;
                if (size < old.size)
                    blocks.delete(IDBKeyRange.bound([path, Math.ceil(size / BlockSize)], [path, Infinity]));
            }
            for (const [path, {node, size}] of files) {
                const isNew = this.#stored.get(path)?.node !== node;
                const bytes = /** @type {Uint8Array} */ (node.contents);
                for (let index = 0, start = 0; start < size; ++index, start += BlockSize) {
                    if (isNew || dirty.get(node)?.has(index))
                        blocks.put(bytes.slice(start, Math.min(size, start + BlockSize)), [path, index]);
                }
            }
        } catch (error) {
            transaction.abort();
            throw error;
        }
        return endOf(transaction);
    }
}
