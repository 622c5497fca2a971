// A static server on loopback.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";

/** Serves a directory, on a free port unless one is given. */
export async function serveDirectory(directory: string, port = 0) {
    const server = createServer(sirv(directory, { dev: true, etag: true }));
    await once(server.listen(port, "127.0.0.1"), "listening");
    return {
        url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
        close() {
            server.close();
            server.closeAllConnections();
        },
    };
}
