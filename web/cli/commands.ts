// The subcommands, in the order of the help.
import { coverageCommand, diffCommand, matchupsCommand } from "./analysis-commands.ts";
import { checkCommand } from "./check-command.ts";
import { type Command, exitStatus, runCommand } from "./command.ts";
import { planCommand, replayCommand } from "./route-commands.ts";
import { formatColumns } from "./table-output.ts";
import { vectorsCommand, verifyCommand } from "./vectors/commands.ts";

const commands: Record<string, Command> = {
    check: checkCommand,
    diff: diffCommand,
    matchups: matchupsCommand,
    coverage: coverageCommand,
    plan: planCommand,
    replay: replayCommand,
    vectors: vectorsCommand,
    verify: verifyCommand,
};

function formatOverview(): string {
    const rows = Object.entries(commands).map(([name, { operands, summary }]) => [
        `leptoscope ${name} ${operands.join(" ")}`,
        summary,
    ]);
    const serveRow = ["leptoscope", "Serve the playground on loopback; PORT chooses the port"];
    return `${formatColumns([serveRow, ...rows])}\nEach subcommand takes --help.\n`;
}

export function runSubcommand(name: string, args: string[]): number {
    if (name === "--help" || name === "-h") {
        process.stdout.write(formatOverview());
        return exitStatus.success;
    }
    if (!Object.hasOwn(commands, name)) {
        process.stderr.write(`leptoscope: unknown subcommand "${name}".\n\n${formatOverview()}`);
        return exitStatus.invalidInput;
    }
    try {
        const { output, note, status } = runCommand(name, commands[name], args);
        process.stdout.write(output);
        if (note) console.error(note);
        return status;
    } catch (error) {
        console.error(`leptoscope ${name}: ${(error as Error).message}`);
        return exitStatus.invalidInput;
    }
}
