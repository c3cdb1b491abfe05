/** The name of the command that this process runs, such as `audit export`. */
export const running = { command: "" };
