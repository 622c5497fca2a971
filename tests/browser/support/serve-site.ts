// Serves the built site for the length of the run. Workers read its address from the environment.
import { serveDirectory } from "../../../deploy/site/server.ts";

export default async function serveSite() {
    const site = await serveDirectory("build/site");
    process.env.SITE_URL = site.url;
    return site.close;
}
