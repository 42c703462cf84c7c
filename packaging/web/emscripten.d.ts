// The parts of hiki.js, which Emscripten writes, that the page uses, and what only some browsers have.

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
    callMain(args: string[]): void;
    openGame(): string;
    backUp(path: string): boolean;
}

interface InstallPrompt extends Event {
    prompt(): Promise<unknown>;
}

interface Navigator {
    /** Only on an iPhone or iPad. */
    standalone?: boolean;
}

declare function hikiEntry(options: object): Promise<HikiModule>;
declare var hikiGlue: import("./page/glue.js").Glue;
