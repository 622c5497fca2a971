// The Content-Security-Policy, as a meta tag so that it needs nothing of the host.
import { hash } from "node:crypto";

function hashInlineElements(element: "script" | "style", html: string) {
    const bodies = html.matchAll(new RegExp(`<${element}\\b[^>]*>(.*?)</${element}>`, "gs"));
    return [...bodies].filter(([, body]) => body).map(([, body]) => `'sha256-${hash("sha256", body, "base64")}'`);
}

/** Allows only the site itself, wasm, and the inline scripts and styles that the page has now. */
export function addSecurityPolicy(html: string, { anyInlineStyle = false } = {}) {
    const policy = [
        ["default-src", "'self'"],
        ["script-src", "'self'", "'wasm-unsafe-eval'", ...hashInlineElements("script", html)],
        ["style-src", "'self'", ...(anyInlineStyle ? ["'unsafe-inline'"] : hashInlineElements("style", html))],
        ["object-src", "'none'"],
        ["base-uri", "'none'"],
        ["form-action", "'none'"],
    ];
    const content = policy.map((directive) => directive.join(" ")).join("; ");
    // A policy covers only what follows it, and only the encoding has to come earlier.
    const encoding = /<meta charset=[^>]*>/i;
    if (!encoding.test(html)) throw new Error("The page has no <meta charset> to put its security policy after.");
    return html.replace(encoding, `$&\n    <meta http-equiv="Content-Security-Policy" content="${content}">`);
}
