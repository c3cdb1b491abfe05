import type { Command } from "commander";

/** Every command of the command line, each loaded on demand. */
export const CLI_COMMANDS: Record<string, () => Promise<Command>> = {
  serve: async () => (await import("./serve")).serveCommand,
  migrate: async () => (await import("./migrate")).migrateCommand,
  demo: async () => (await import("./demo")).demoCommand,
  catalog: async () => (await import("./catalog")).catalogCommand,
  import: async () => (await import("./import")).importCommand,
  entitlements: async () => (await import("./entitlements")).entitlementsCommand,
  accounts: async () => (await import("./accounts")).accountsCommand,
  user: async () => (await import("./user")).userCommand,
  limits: async () => (await import("./limits")).limitsCommand,
  person: async () => (await import("./person")).personCommand,
  secret: async () => (await import("./secret")).secretCommand,
  key: async () => (await import("./key")).keyCommand,
  policy: async () => (await import("./policy")).policyCommand,
  audit: async () => (await import("./audit")).auditCommand,
  backup: async () => (await import("./backup")).backupCommand,
  restore: async () => (await import("./restore")).restoreCommand,
  doctor: async () => (await import("./doctor")).doctorCommand,
  eval: async () => (await import("./eval")).evalCommand,
};
