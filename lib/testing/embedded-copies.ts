import type { PGlite } from "@electric-sql/pglite";
import type { Connection } from "@/db/database";
import { connectionTo } from "@/db/drivers/embedded";
import { takeSnapshot } from "@/db/snapshot";

const SHAPE = "select conname from pg_constraint union all select tgenabled::text from pg_trigger order by 1";
const shapeOf = async (client: PGlite) => JSON.stringify((await client.query(SHAPE)).rows);

/**
 * Fresh copies of a database. Starting one takes a second, so a copy that has been closed gets its rows put back
 * and is used again, unless its test altered a constraint or a trigger.
 */
export async function embeddedCopies(template: PGlite): Promise<() => Promise<Connection>> {
  const restore = await takeSnapshot(
    async (statement) => (await template.query<Record<string, unknown>>(statement)).rows,
  );
  const shape = await shapeOf(template);
  const spare: PGlite[] = [];

  return async () => {
    const client = spare.pop() ?? ((await template.clone()) as PGlite);
    async function close(): Promise<void> {
      if ((await shapeOf(client)) !== shape) return client.close();
      await client.exec(restore);
      spare.push(client);
    }
    return connectionTo(client, close);
  };
}
