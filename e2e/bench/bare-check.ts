import { createServer } from "node:http";
import pg from "pg";

// The least that a check could cost: `node:http`, and one row by its key.

const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL });

const server = createServer((request, response) => {
  let body = "";
  request.on("data", (chunk) => (body += chunk));
  request.on("end", async () => {
    const values = [JSON.parse(body).context.targetingKey];
    const { rows } = await pool.query({
      name: "row",
      text: "select id, name from accounts where external_id = $1",
      values,
    });
    response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(rows[0]));
  });
}).listen(0, "127.0.0.1", () => process.send?.(server.address() ?? {}));
