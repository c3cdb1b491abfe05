// Loaded into the product under test, since the embedded database and the keys can be reached from its own process alone.
process.on("message", async ({ statement, decrypting }) => {
  const { db, keys } = await globalThis.entitlementWorkspace;
  const opened = (row) =>
    Object.fromEntries(Object.entries(row).map(([name, value]) => [name, keys.decrypt(Buffer.from(value))]));
  process.send(
    await db.execute(statement).then(
      ({ rows }) => ({ rows: decrypting ? rows.map(opened) : rows }),
      (error) => ({ error: String(error.cause ?? error) }),
    ),
  );
});
