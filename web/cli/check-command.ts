// `leptoscope check`.
import { basename } from "node:path";
import { type Diagnostic, type ModHandle, westwood } from "../package/index.ts";
import { defineCommand } from "./command.ts";
import { describeReading, loadDiskMod, readingOptions } from "./mod-files.ts";
import { formatTable, tableOptions } from "./table-output.ts";
import { readTextFile } from "./text-file.ts";

function formatDiagnostic({ file, line, severity, message, code }: Diagnostic): string {
    return `${file}:${line}: ${severity}: ${message} [${code}]\n`;
}

/** The same before and after an edit moves the line, or the mod moves to another directory. */
function getBaselineKey({ file, code, message }: Pick<Diagnostic, "file" | "code" | "message">): string {
    return JSON.stringify([basename(file.replaceAll("\\", "/")), code, message.replace(/\b(lines?) \d+/gi, "$1")]);
}

/** A baseline is an earlier output of this command, as text or JSON. */
function readBaseline(path: string): string[] {
    const text = readTextFile(path);
    if (text.trimStart().startsWith("{")) {
        try {
            return JSON.parse(text).diagnostics.map(getBaselineKey);
        } catch {
            throw new Error(`${path} is not the output of \`leptoscope check --json\`.`);
        }
    }
    return text.split(/\r?\n/).flatMap((line, index) => {
        if (/^\s*(#|$)|^Read \d+ files? as /.test(line)) return [];
        const [, file, message, code] =
            line.trim().match(/^(.*?):\d+: (?:error|warning|note): (.*) \[([\w-]+)\]$/) ?? [];
        if (!code) throw new Error(`${path}:${index + 1}: expected "file:line: severity: message [code]".`);
        return getBaselineKey({ file, code, message });
    });
}

/** Each entry of the baseline excuses one diagnostic. */
function subtractBaseline(diagnostics: Diagnostic[], baseline: string[]): Diagnostic[] {
    const entries = Map.groupBy(baseline, (key) => key);
    return diagnostics.filter((diagnostic) => entries.get(getBaselineKey(diagnostic))?.pop() === undefined);
}

function checkAssertionFile(mod: ModHandle, path: string): Diagnostic[] {
    const results = westwood.checkAssertions(mod, readTextFile(path)).filter(({ status }) => status !== "passed");
    return results.map(({ line, text, status, message }) => ({
        file: path,
        line,
        severity: "error",
        code: `assertion-${status}`,
        message: `${text}: ${message}`,
    }));
}

export const checkCommand = defineCommand({
    summary: "List what the game would ignore or misread in a mod, and check your own assertions",
    operands: ["PATH..."],
    options: {
        baseline: { valueName: "FILE", description: "An earlier output of this command; only what is new is reported" },
        assertions: {
            valueName: "FILE",
            description: 'Lines such as "MTNK cannot fire on ZEP" or "SREF outranges TESLA"',
        },
        ...readingOptions,
        ...tableOptions,
    },
    finding: "an error that is not in the baseline",
    run(paths, options) {
        const { handle, getDiskPath } = loadDiskMod(paths, options);
        const all = [
            ...handle.problems.map((diagnostic) => ({ ...diagnostic, file: getDiskPath(diagnostic.file) })),
            ...(options.assertions ? checkAssertionFile(handle, options.assertions) : []),
        ];
        const diagnostics = subtractBaseline(all, options.baseline ? readBaseline(options.baseline) : []);
        const countSeverity = (name: string): number => diagnostics.filter(({ severity }) => severity === name).length;
        const counts = ["error", "warning", "note"].map((name) => `${name}s: ${countSeverity(name)}`);
        const baselineCount = all.length - diagnostics.length;
        const unlistedCount = handle.problemCount - handle.problems.length;
        if (options.baseline) counts.push(`in the baseline: ${baselineCount}`);
        if (unlistedCount > 0) counts.push(`too many to list: ${unlistedCount}`);
        const { game, extensions, filesRead } = handle;
        const head = ["File", "Line", "Severity", "Code", "Message"];
        const listCells = ({ file, line, severity, code, message }: Diagnostic): string[] => [
            file,
            String(line),
            severity,
            code,
            message,
        ];
        return {
            getData: () => ({ game, extensions, filesRead, diagnostics, baselineCount, unlistedCount }),
            formatText: () =>
                options.csv
                    ? formatTable({ head, rows: diagnostics.map(listCells) }, options)
                    : diagnostics.map(formatDiagnostic).join(""),
            note: `${describeReading(handle)} Found ${counts.join(", ")}.`,
            hasFinding: countSeverity("error") > 0,
        };
    },
});
