import { foldedWords } from "@/lib/base/text/fold";
import type { Product } from "./product";

/** Shorter words turn up by chance in ids. */
const SHORTEST_WORD = 5;
/** SHA-256 in base64. Among a thousand of them, a name of five letters turns up in about one run of a hundred. */
const DIGEST = /(?<![\w+/-])[\w+/-]{43}(?![\w+/-])/g;
const AROUND = 40;

/** Every row of every schema as text, with binary columns as their bytes, as a dump would give them away. */
const DUMP = `
  select string_agg(query_to_xml(format('select concat_ws('' '', %s) as row from %I.%I', columns, table_schema, table_name), false, true, '')::text, '') as dump
  from (
    select table_schema, table_name,
      string_agg(format(case when data_type = 'bytea' then 'regexp_replace(encode(%I, ''escape''), ''[[:cntrl:]]'', '' '', ''g'')' else '%I::text' end, column_name), ', ') as columns
    from information_schema.columns where table_schema in ('public', 'pgboss') group by 1, 2
  ) tables`;

/** Each customer person's email and name, and the words of their name that are not also those of something that is stored plain. */
export async function needlesIn(product: Product): Promise<string[]> {
  const people = await product.query("select name, email from people where name_hashes <> '{}'", { decrypting: true });
  const plain = await product.query(
    "select name from accounts union select name from users union select content::text from catalog_versions",
  );
  const known = new Set(plain.flatMap(({ name }) => foldedWords(String(name))));
  return people.flatMap(({ name, email }) => {
    const words = foldedWords(String(name));
    return [
      String(email),
      ...(words.length > 1 ? [String(name)] : []),
      ...words.filter((word) => word.length >= SHORTEST_WORD && !known.has(word)),
    ];
  });
}

/** The needles that are in the database or in what the product has printed, each with its surroundings. `earlier` has those of people since erased. */
export async function leaksIn(product: Product, earlier: string[] = []): Promise<string[]> {
  const needles = new Set([...earlier, ...(await needlesIn(product))]);
  const [row] = await product.query(DUMP);
  if (!row?.dump) throw new Error("The dump is empty");
  const places = Object.entries({ database: String(row.dump), log: product.printed() });
  return places.flatMap(([place, text]) => {
    const searched = text.replace(DIGEST, "").toLowerCase();
    return [...needles].flatMap((needle) => {
      const at = searched.indexOf(needle.toLowerCase());
      return at < 0 ? [] : `${needle} is in the ${place}: ${searched.slice(Math.max(0, at - AROUND), at + AROUND)}`;
    });
  });
}
