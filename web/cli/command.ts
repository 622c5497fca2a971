// What every subcommand declares, and the parsing and help that follow from it.
import { parseArgs } from "node:util";
import { formatColumns } from "./table-output.ts";

export const exitStatus = { success: 0, finding: 1, invalidInput: 2 } as const;

export interface Option {
    description: string;
    /** The value's name in the help. An option without one is a flag. */
    valueName?: string;
    multiple?: boolean;
}

export type Options = Record<string, Option>;

type OptionValue<Declared extends Option> = Declared extends { valueName: string }
    ? Declared extends { multiple: true }
        ? string[]
        : string
    : boolean;
export type OptionValues<Declared extends Options> = { [Name in keyof Declared]?: OptionValue<Declared[Name]> };

export interface Report {
    /** The output of `--json`. */
    getData(): unknown;
    formatText(): string | Uint8Array;
    /** For standard error, so that standard output can be redirected to a file. */
    note?: string;
    hasFinding?: boolean;
}

export interface Command<Declared extends Options = Options> {
    summary: string;
    /** As the help shows them: `NAME` is required, `[NAME]` is optional, and `NAME...` takes one or more. */
    operands: string[];
    options: Declared;
    /** What exit status 1 means, if the command has it. */
    finding?: string;
    /** Throws for a wrong call or unreadable input. */
    run(operands: string[], options: OptionValues<Declared>): Report;
}

export function defineCommand<const Declared extends Options>(command: Command<Declared>): Command {
    return command as Command;
}

const commonOptions: Options = {
    json: { description: "Print the result as JSON" },
    help: { description: "Print this help" },
};

function formatHelp(name: string, { summary, operands, options, finding }: Command): string {
    const optionRows = Object.entries({ ...options, ...commonOptions }).map(([option, { description, valueName }]) => [
        `  --${option} ${valueName ?? ""}`,
        description,
    ]);
    return (
        `Usage: leptoscope ${name} ${operands.join(" ")} [OPTION...]\n\n${summary}.\n\n${formatColumns(optionRows)}\n` +
        `Exit status: 0 for success, ${finding ? `1 for ${finding}, ` : ""}2 for a wrong call or unreadable input.\n`
    );
}

function checkOperandCount(declared: string[], count: number): void {
    const minimum = declared.filter((operand) => !operand.startsWith("[")).length;
    const maximum = declared.at(-1)?.endsWith("...") ? Infinity : declared.length;
    if (count < minimum || count > maximum) {
        throw new Error(`Expected ${declared.join(" ")}; received ${count} argument${count === 1 ? "" : "s"}.`);
    }
}

/** Parses the value of `--name`, accepting a decimal integer only. */
export function parseInteger(name: string, text: string | undefined): number | undefined {
    if (text === undefined) return undefined;
    if (!/^[-+]?\d+$/.test(text.trim())) throw new Error(`--${name} must be a whole number; received "${text}".`);
    return Number(text);
}

export function runCommand(
    name: string,
    command: Command,
    args: string[],
): { output: string | Uint8Array; note?: string; status: number } {
    const options = Object.entries({ ...command.options, ...commonOptions }).map(
        ([option, { valueName, multiple = false }]) =>
            [option, { type: valueName ? "string" : "boolean", multiple }] as const,
    );
    const { values, positionals } = parseArgs({ args, options: Object.fromEntries(options), allowPositionals: true });
    if (values.help) return { output: formatHelp(name, command), status: exitStatus.success };
    if (values.json && values.csv) throw new Error("--json and --csv cannot be combined.");
    checkOperandCount(command.operands, positionals.length);
    const report = command.run(positionals, values as OptionValues<Options>);
    return {
        output: values.json ? `${JSON.stringify(report.getData())}\n` : report.formatText(),
        note: report.note,
        status: report.hasFinding ? exitStatus.finding : exitStatus.success,
    };
}
