import { Agent, request } from "node:http";

const ROUND_MS = 2000;

/** Requests answered in a second. `fetch` would cost this process more than the answer costs the server. */
export async function perSecond(
  url: string,
  headers: Record<string, string>,
  atOnce: number,
  bodyOf: (sent: number) => unknown,
): Promise<number> {
  const agent = new Agent({ keepAlive: true });
  const post = (body: unknown) =>
    new Promise((resolve, reject) => {
      request(url, { method: "POST", agent, headers }, (response) => {
        if (response.statusCode !== 200) reject(new Error(`${url} answered ${response.statusCode}`));
        response.resume().on("end", resolve);
      })
        .on("error", reject)
        .end(JSON.stringify(body));
    });
  const started = performance.now();
  let sent = 0;
  await Promise.all(
    Array.from({ length: atOnce }, async () => {
      while (performance.now() - started < ROUND_MS) await post(bodyOf(sent++));
    }),
  ).finally(() => agent.destroy());
  return (sent / (performance.now() - started)) * 1000;
}
