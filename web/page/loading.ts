// Downloads and instantiates the compiled playground, showing the progress.
import createModule, { type PlaygroundModule } from "#playground";
import wasmUrl from "#playground.wasm";
import { getElementById } from "./dom.ts";

function createProgressStream(headers: Headers): TransformStream<Uint8Array, Uint8Array> {
    // The length of a compressed response is not that of the decoded stream.
    const totalBytes = headers.has("content-encoding") ? 0 : Number(headers.get("content-length"));
    let receivedBytes = 0;
    return new TransformStream({
        transform(chunk, controller) {
            receivedBytes += chunk.length;
            getElementById("received").textContent = `${Math.round(receivedBytes / 1000)} KB`;
            if (totalBytes > 0) getElementById<HTMLProgressElement>("progress").value = receivedBytes / totalBytes;
            controller.enqueue(chunk);
        },
    });
}

async function downloadWasm(url: string): Promise<WebAssembly.Module> {
    const { ok, status, headers, body } = await fetch(url);
    if (!ok || !body) throw new Error(`The server answered ${status}.`);
    // The type is set here, so that a host need not know it.
    return WebAssembly.compileStreaming(
        new Response(body.pipeThrough(createProgressStream(headers)), {
            headers: { "content-type": "application/wasm" },
        }),
    );
}

export async function loadPlayground(): Promise<PlaygroundModule> {
    const compiled = await downloadWasm(wasmUrl);
    return createModule({
        canvas: getElementById<HTMLCanvasElement>("canvas"),
        instantiateWasm: (imports, done) => void WebAssembly.instantiate(compiled, imports).then(done),
    });
}
