// The code samples in the manual. A comment at the end of a line that prints is what it prints.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

export function readSamples(page, language) {
    const blocks = readFileSync(`docs/${page}`, "utf8").matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms"));
    const samples = [...blocks].map(([, code]) => code);
    assert.ok(samples.length > 0, `${page} has no ${language}`);
    return samples;
}

export function getExpectedOutput(sample) {
    return [...sample.matchAll(/(?:console\.log|std::cout).*; +\/\/ (.*)/g)].map(([, line]) => `${line}\n`).join("");
}
