// The tasks that the Worker can run, by name.
import { sentinelTasks } from "../page/sentinel/tasks.ts";
import type { ProgressListener } from "./protocol.ts";
import { scanDirectory } from "./scan-directory.ts";

export const tasks: Record<string, (input: never, reportProgress: ProgressListener) => unknown> = {
    scanDirectory,
    ...sentinelTasks,
};
