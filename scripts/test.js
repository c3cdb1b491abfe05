// `npm test`, whose arguments go to Vitest. The checks and the build leave a core idle, so they run beside the unit tests.
import { spawn } from "node:child_process";
import { once } from "node:events";

/** @param {string} command */
async function passes(command) {
  const [code] = await once(spawn(command, { shell: true, stdio: "inherit" }), "close");
  return code === 0;
}

const build = "npm run -s check && node scripts/ready.js --build --browser";
const unit = ["npm run -s test:unit --", ...process.argv.slice(2)].join(" ");
const browser = `npm run -s test:browser${process.env.TEST_FULL === "1" ? "" : " -- --grep @smoke"}`;
const passed = (await Promise.all([build, unit].map(passes))).every(Boolean) && (await passes(browser));
process.exitCode = passed ? 0 : 1;
