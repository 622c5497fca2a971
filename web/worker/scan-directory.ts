// Finds the files in use in a game directory. The core asks for slices, so an archive is never read whole.
import { bindNamespace } from "../package/bindings.ts";
import type { ProgressListener, ScanRequest, ScanResult } from "./protocol.ts";

interface SlicedFile {
    name: string;
    size: number;
    read(offset: number, length: number): Uint8Array;
}

interface WorkerCalls {
    scanDirectory(
        files: SlicedFile[],
        options: string,
        onProgress: (path: string) => void,
    ): Omit<ScanResult, "hasReadErrors">;
}

/** Exists only in a Worker. */
declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

const workerCalls = bindNamespace<WorkerCalls>("worker.");

/** A read costs about as much as copying this many bytes, and an archive's small slices are often adjacent. */
const minReadBytes = 256 * 1024;

export function scanDirectory({ files, options }: ScanRequest, reportProgress: ProgressListener): ScanResult {
    const reader = new FileReaderSync();
    let buffered: { file: File; offset: number; bytes: Uint8Array } | undefined;
    let hasReadErrors = false;

    const readSlice = (file: File, offset: number, length: number): Uint8Array => {
        if (
            buffered?.file !== file ||
            offset < buffered.offset ||
            offset + length > buffered.offset + buffered.bytes.length
        ) {
            try {
                const blob = file.slice(offset, offset + Math.max(length, minReadBytes));
                buffered = { file, offset, bytes: new Uint8Array(reader.readAsArrayBuffer(blob)) };
            } catch {
                hasReadErrors = true;
                throw new Error("it has changed since it was chosen, or the browser may not read it");
            }
        }
        return buffered.bytes.subarray(offset - buffered.offset, offset - buffered.offset + length);
    };
    const slicedFiles = files.map(
        ({ path, file }): SlicedFile => ({
            name: path,
            size: file.size,
            read: (offset, length) => readSlice(file, offset, length),
        }),
    );
    const scan = workerCalls.scanDirectory(slicedFiles, options, (detail) => reportProgress({ detail }));
    return { ...scan, hasReadErrors };
}
