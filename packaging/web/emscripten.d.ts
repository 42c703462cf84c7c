// The parts of hiki.js, which Emscripten writes, that the page uses.

interface FileNode {
    isFolder: boolean;
    usedBytes: number;
    contents: Uint8Array | Record<string, FileNode> | null;
}

interface EmscriptenFiles {
    lookupPath(path: string): {node: FileNode};
    getPath(node: FileNode): string;
    mkdirTree(path: string): void;
    readFile(path: string): Uint8Array<ArrayBuffer>;
    writeFile(path: string, bytes: Uint8Array, options?: {canOwn: boolean}): void;
    write(stream: {node: FileNode, isAppend: boolean, position: number}, buffer: Uint8Array,
          offset: number, length: number, position?: number, canOwn?: boolean): number;
    truncate(file: string | FileNode, length: number): void;
    rename(from: string, to: string): void;
    unlink(path: string): void;
}

interface HikiModule {
    FS: EmscriptenFiles;
    PThread: {
        unusedWorkers: Worker[];
        allocateUnusedWorker(): void;
        loadWasmModuleToWorker(worker?: Worker): Promise<Worker>;
    };
    callMain(args: string[]): void;
}

declare function hikiEntry(options: object): Promise<HikiModule>;
declare var hikiGlue: import("./page/glue.js").Glue;
