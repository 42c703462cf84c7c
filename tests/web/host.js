// A plain static host on 127.0.0.1, with the site under a sub-path and no special headers.

import {once} from "node:events";
import {readFile} from "node:fs/promises";
import {createServer} from "node:http";
import path from "node:path";

const SubPath = "/games/hiki/";
const Types = {".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml", ".wasm": "application/wasm"};

export class Host {
    #server = createServer((request, response) => this.#answer(request, response));

    constructor(folder) {
        this.folder = folder;
    }

    /** Chromium is told that hiki.test is this machine, and takes it for an insecure origin. */
    static async serve(folder, secure) {
        const host = new Host(folder);
        await once(host.#server.listen(0, "127.0.0.1"), "listening");
        host.url = `http://${secure ? "127.0.0.1" : "hiki.test"}:${host.#server.address().port}${SubPath}`;
        return host;
    }

    stop() {
        this.#server.close();
        this.#server.closeAllConnections();
    }

    async #answer(request, response) {
        const name = path.basename(request.url.slice(SubPath.length) || "index.html");
        const bytes = request.url.startsWith(SubPath) && await readFile(path.join(this.folder, name)).catch(() => null);
        response.writeHead(bytes ? 200 : 404, {"Content-Type": Types[path.extname(name)] ?? "application/octet-stream"});
        response.end(bytes || undefined);
    }
}
