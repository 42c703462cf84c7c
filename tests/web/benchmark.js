// The web app's download, start, stalls and memory. docs/figures.md says what each means.

import {readdirSync, readFileSync, writeFileSync} from "node:fs";
import path from "node:path";
import test from "node:test";
import {gzipSync} from "node:zlib";
import {cli, Device, Project, ReleasedSite, Site} from "./device.js";
import {move, playDiceOnly, playOnBoard, restOf} from "./games.js";
import {sleep, until} from "./tab.js";

const median = values => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
const megabytes = bytes => `${(bytes / 1e6).toFixed(2)} MB`;

const startOf = device => device.isReleased ? ["twoPlayers", "start"] : ["twoPlayers"];

/** Measures this site, and then the released one if there is one. */
function measure(name, work) {
    test(name, context => work(context, Site));
    test(`${name}, as released`, {skip: !ReleasedSite}, context => work(context, ReleasedSite));
}

measure("download", (context, site) => {
    const files = readdirSync(site).map(name => readFileSync(path.join(site, name)));
    for (const [name, pack] of Object.entries({raw: bytes => bytes, gzip: gzipSync}))
        context.diagnostic(`${name}: ${megabytes(files.reduce((sum, file) => sum + pack(file).length, 0))}`);
});

async function timeVisit({tab, host}) {
    const time = await tab.visit(host.url);
    await sleep(2000);
    await tab.page.goto("about:blank");
    return time;
}

measure("first frame of a later visit", async (context, site) => {
    const devices = [await Device.open(context, {site}), await Device.open(context, {site: path.join(site, "../peer")})];
    const times = [[], []];
    for (let visit = 0; visit < 7; ++visit) {
        for (const [index, device] of devices.entries())
            times[index].push(await timeVisit(device));
    }
    const [own, peer] = times.map(median);
    context.diagnostic(`Hiki ${own.toFixed()} ms, an empty page ${peer.toFixed()} ms: ${(own / peer).toFixed(2)} times`);
});

/** Times every task of the page's thread that takes over 50 ms. */
async function printStalls(context, what, tab, play) {
    await tab.ask(() => {
        window.stalls = [];
        window.stallWatch ??= new PerformanceObserver(list => window.stalls.push(...list.getEntries().map(task => task.duration)));
        window.stallWatch.observe({type: "longtask"});
    });
    await play();
    const stalls = await tab.ask(() => window.stalls);
    context.diagnostic(`${what}: ${stalls.map(time => time.toFixed()).join(" ") || "none over 50"} ms`);
}

measure("stalls", async (context, site) => {
    const device = await Device.open(context, {site});
    const {tab} = device;
    await sleep(3000);
    await printStalls(context, "opening Dice only", tab, () => tab.tap("diceOnly"));
    await printStalls(context, "a game in Dice only", tab, () => playDiceOnly(tab));
    await printStalls(context, "opening a board", tab, () => tab.tap("back", ...startOf(device)));
    await printStalls(context, "a game on a board", tab, () => playOnBoard(tab));
    await tab.tap("back", ...device.isReleased ? ["computer", "5", "start"] : ["lineup", "5", "done", "computer"]);
    await printStalls(context, "against level 5", tab, async () => {
        for (const text of ["a2a3", "h2h3", "b2b3", "g2g3"]) {
            await move(tab, text);
            await restOf(tab);
        }
    });
});

test("the verdict of a game of 60 turns", async context => {
    const device = await Device.open(context);
    const {tab} = device;
    const games = readFileSync(path.join(Project, "tests/data/conformance/games.pgn"), "utf8").split(/(?=\[Event )/);
    writeFileSync(device.path("open.pgn"), games.filter(game => /\s32\. /.test(game)).slice(0, 3)
        .map(game => game.replace(/\[(Result|Termination) .*\n/g, "").replace(/\s31\. [^]*/, " *\n")).join("\n"));
    await tab.tap("history");
    await device.import(device.path("open.pgn"));
    await tab.tap("done");
    for (let game = 0; game < 3; ++game) {
        await tab.tap("back", "continue0", "menu", "resign");
        const {x, y} = await tab.reach("answer1");
        const start = Date.now();
        await printStalls(context, "stalls", tab, async () => {
            await tab.page.touchscreen.tap(x, y);
            await until("the verdict", () => sleep(200).then(() => tab.find("gameVerdict")));
        });
        context.diagnostic(`it came in ${Date.now() - start} ms`);
    }
});

/** The conformance games over and over, under other ids. */
function backUpManyGames(device, count) {
    const games = readFileSync(path.join(Project, "tests/data/conformance/games.pgn"), "utf8").split(/(?=\[Event )/);
    writeFileSync(device.path("many.pgn"), Array.from({length: count},
        (_, index) => games[index % games.length].replace("\n", `\n[GameId "${index}"]\n`)).join("\n"));
    cli("import", device.path("many.pgn"), "--db", device.path("many.sqlite"));
    cli("backup", device.path("many.backup"), "--db", device.path("many.sqlite"));
    return device.path("many.backup");
}

/** The proportional set size of the page's process. */
async function memoryOf(device) {
    const {processInfo} = await (await device.browser.target().createCDPSession()).send("SystemInfo.getProcessInfo");
    return megabytes(Math.max(...processInfo.filter(({type}) => type === "renderer")
        .map(({id}) => 1024 * readFileSync(`/proc/${id}/smaps_rollup`, "utf8").match(/^Pss: *(\d+)/m)[1])));
}

test("10,000 games", async context => {
    const device = await Device.open(context);
    await sleep(5000);
    context.diagnostic(`with none: ${await memoryOf(device)}`);
    await device.tab.tap("history");
    await device.import(backUpManyGames(device, 10_000));
    await printStalls(context, "restoring them", device.tab, () => until("the restore", () => sleep(1000).then(() => device.tab.find("done")), 600));
    await device.tab.ask(() => new Promise(resolve => hikiGlue.whenStored(resolve)));
    context.diagnostic(`right after restoring them: ${await memoryOf(device)}`);
    await device.browser.close();
    context.diagnostic(`first frame in a new browser: ${(await device.start()).toFixed()} ms`);
    await device.tab.tap("statistics");
    await sleep(5000);
    await device.tab.tap("back", "history", "game0", "back", "back", ...startOf(device));
    await playOnBoard(device.tab);
    context.diagnostic(`after the statistics, a replay and a game: ${await memoryOf(device)}`);
});
