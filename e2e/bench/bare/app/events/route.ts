import pg from "pg";

const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL });

/** The least that taking in events can be: one insert, which knows a repeat by its key. */
export async function POST(request: Request): Promise<Response> {
  const { rowCount } = await pool.query(
    `insert into bare_events select md5(source || id)::uuid, md5(subject)::uuid, type, now(), (data->>'value')::numeric, now()
     from json_to_recordset($1) as given(source text, id text, subject text, type text, data json) on conflict do nothing`,
    [JSON.stringify(await request.json())],
  );
  return Response.json({ accepted: rowCount });
}
