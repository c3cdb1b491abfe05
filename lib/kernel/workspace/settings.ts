import os from "node:os";
import path from "node:path";
import { z } from "zod";
import { DEMO_PASSWORD } from "@/db/demo/users";
import { StartupError } from "@/lib/base/process/startup-error";
import { isEmail } from "@/lib/base/text/email";

const url = (protocol: RegExp, example: string) => z.url({ protocol, error: `must be an address such as ${example}` });
const webAddress = (example: string) => url(/^https?$/, example).transform((value) => value.replace(/\/+$/, ""));
const localPath = z.string().transform((value) => path.resolve(/* turbopackIgnore: true */ value));

const trueOrFalse = z.stringbool({ error: "must be true or false" });
const secret = z.string().min(16, "must be at least 16 characters; `openssl rand -base64 32` makes a good one");

function wholeNumber(least: number, most: number) {
  const error = `must be a whole number from ${least} to ${most}`;
  return z.coerce.number({ error }).int({ error }).min(least, { error }).max(most, { error });
}

/** The descriptions and defaults make the list of settings in docs/reference.md. */
export const settingsSchema = z
  .object({
    DATABASE_URL: url(/^postgres(ql)?$/, "postgres://user:password@host/database")
      .optional()
      .describe("The address of Postgres or Neon. Without it, the embedded database is used."),
    NEON_PROXY_URL: url(/^wss?$/, "ws://127.0.0.1:5433/v1")
      .optional()
      .describe("A WebSocket proxy for Neon's driver, in place of Neon's own endpoint."),
    DATA_DIR: localPath
      .optional()
      .describe("The embedded database's folder: `.data/workspace` or `.data/demo` unless set."),
    APP_SECRET: secret
      .optional()
      .describe(
        "Wraps the encryption keys. It has at least 16 characters, and is generated for the embedded database.",
      ),
    APP_SECRET_PREVIOUS: secret.optional().describe("The old secret, while it is being changed."),
    POLICY_DIR: localPath.optional().describe("A folder of policies that replace the built-in ones."),
    AUDIT_CHECKPOINT_FILE: localPath.optional().describe("A file to which audit checkpoints are appended."),
    AUDIT_CHECKPOINT_URL: url(/^https?$/, "https://witness.example.com/checkpoints")
      .optional()
      .describe("An address to which they are posted as text. A login in it becomes Basic authentication."),

    OPENAI_API_KEY: z.string().optional().describe("The key for OpenAI or a compatible server."),
    OPENAI_BASE_URL: webAddress("http://127.0.0.1:11434/v1").optional().describe("The address of a compatible server."),
    MODEL: z.string().optional().describe("The LLM's name."),
    MODEL_TIMEOUT_SECONDS: wholeNumber(1, 600).default(20).describe("The longest silence from the LLM."),
    MODEL_CONTEXT_TOKENS: wholeNumber(512, 10_000_000)
      .default(16_384)
      .describe("The size to which a prompt is cut, by dropping older turns."),
    HANDBOOK_TOKENS: wholeNumber(200, 10_000_000)
      .default(50_000)
      .describe("The most of the handbook that an LLM is given."),
    MODEL_DIR: localPath.optional().describe("Where the encoder is kept: in the user's cache folder unless set."),
    HF_ENDPOINT: webAddress("https://huggingface.co")
      .default("https://huggingface.co")
      .describe("Where the encoder is downloaded from."),

    PORT: wholeNumber(0, 65_535).default(3000).describe("The port to listen on."),
    HOST: z.string().default("127.0.0.1").describe("The address to listen on."),
    APP_URL: webAddress("https://support.example.com")
      .optional()
      .describe("The public address, for proxies and for the links in notices."),
    TRUST_PROXY: trueOrFalse
      .optional()
      .describe("Whether to believe `X-Forwarded-For`. Unless set, it is true on loopback and in Compose."),
    DEMO_PASSWORD: z
      .string()
      .min(12, "must be at least 12 characters")
      .refine((password) => password !== DEMO_PASSWORD, "must differ from the published password")
      .optional()
      .describe("Replaces the demo's published password, so that the demo can be shared."),

    // Not trimmed of a last slash, since it must equal the provider's own spelling.
    OIDC_ISSUER: url(/^https?$/, "https://accounts.google.com")
      .refine(
        (issuer) => !URL.canParse(issuer) || issuer.startsWith("https:") || isLoopback(new URL(issuer).hostname),
        "must begin with https://",
      )
      .optional()
      .describe("The OpenID Connect provider."),
    OIDC_CLIENT_ID: z.string().optional().describe("The app's id at the provider."),
    OIDC_CLIENT_SECRET: z.string().optional().describe("The app's secret at the provider."),
    OIDC_NAME: z
      .string()
      .max(40, "must be at most 40 characters")
      .default("single sign-on")
      .describe("The name on the sign-in button."),

    SMTP_URL: url(/^smtps?$/, "smtp://user:password@mail.example.com:587")
      .optional()
      .describe(
        "The mail server, as `smtp://user:password@host:587` or `smtps://…`, with the password percent-encoded.",
      ),
    MAIL_FROM: z
      .string()
      .refine(
        (from) => isEmail(from.match(/^[^<>\r\n]*<(.+)>$/)?.[1] ?? from),
        "must be an address such as Support <support@example.com>",
      )
      .optional()
      .describe("The sender of emails."),
    SLACK_WEBHOOK_URL: url(/^https?$/, "https://hooks.slack.com/services/…")
      .optional()
      .describe("A Slack webhook for notices about changes."),
    STRIPE_API_KEY: z
      .string()
      .regex(/^[sr]k_/, "must be a secret or restricted key, which begins with sk_ or rk_")
      .optional()
      .describe("A restricted or secret key of Stripe."),
    STRIPE_WEBHOOK_SECRET: z
      .string()
      .startsWith("whsec_", "must be a signing secret, which begins with whsec_")
      .optional()
      .describe("The signing secret of Stripe's events."),
    STRIPE_ACCOUNT_KEY: z
      .string()
      .default("account_id")
      .describe("The metadata key that holds a Stripe customer's account id."),
    STRIPE_API_URL: webAddress("https://api.stripe.com")
      .default("https://api.stripe.com")
      .describe("The address of Stripe, or of a proxy."),
    STRIPE_TIMEOUT_SECONDS: wholeNumber(1, 25)
      .default(20)
      .describe("The time for one request, or for a whole look-up in a customer's balance. The most is 25."),
    PAST_DUE_GRACE_DAYS: wholeNumber(0, 90).default(7).describe("How long an overdue subscription keeps its access."),
    RENEWAL_GRACE_HOURS: wholeNumber(0, 720).default(48).describe("How long access waits for a late renewal."),
    WEBHOOK_ALLOW_PRIVATE: trueOrFalse
      .default(false)
      .describe("Whether webhooks and workers' model servers may have private or `http` addresses."),
    BACKGROUND_JOBS: trueOrFalse.default(true).describe("Whether this instance runs jobs by itself."),
    CRON_SECRET: secret.optional().describe("The bearer token of `/api/cron`."),
    SHUTDOWN_SECONDS: wholeNumber(0, 900)
      .default(25)
      .describe("How long a shutdown waits for replies and jobs. The most is 900."),
    STALE_CHECK_MINUTES: wholeNumber(0, 10_080)
      .default(60)
      .describe(
        "While the database is down, how old an account's last known rows may be for a check to be answered from them. 0 answers none.",
      ),
    LOG_LEVEL: z
      .enum(["debug", "info", "warn", "error"], { error: "must be debug, info, warn or error" })
      .default("info")
      .describe("`error`, `warn`, `info`, or `debug`, which logs each request."),
    OTEL_EXPORTER_OTLP_ENDPOINT: webAddress("http://127.0.0.1:4318")
      .optional()
      .describe("The collector to which `serve` sends traces."),
  })
  .superRefine((settings, context) => {
    const needs = (name: string, message: string) => context.addIssue({ code: "custom", path: [name], message });
    if (settings.DATABASE_URL && !settings.APP_SECRET) {
      needs("APP_SECRET", "must be set when DATABASE_URL is; `openssl rand -base64 32` makes a good one");
    }
    if (settings.APP_SECRET_PREVIOUS && !settings.APP_SECRET)
      needs("APP_SECRET", "must be set when APP_SECRET_PREVIOUS is");
    const provider = ["OIDC_ISSUER", "OIDC_CLIENT_ID", "OIDC_CLIENT_SECRET"] as const;
    const given = provider.find((name) => settings[name]);
    for (const name of provider) if (given && !settings[name]) needs(name, `must be set when ${given} is`);
    if (settings.SMTP_URL && !settings.MAIL_FROM) needs("MAIL_FROM", "must be set when SMTP_URL is");
    if (settings.STRIPE_WEBHOOK_SECRET && !settings.STRIPE_API_KEY)
      needs("STRIPE_API_KEY", "must be set when STRIPE_WEBHOOK_SECRET is");
    if (settings.NEON_PROXY_URL && !settings.DATABASE_URL) needs("DATABASE_URL", "must be set when NEON_PROXY_URL is");
    if (settings.OPENAI_BASE_URL && !isOpenAi(settings.OPENAI_BASE_URL) && !settings.MODEL) {
      needs("MODEL", "must name one of the server's models when OPENAI_BASE_URL is set");
    }
    if (
      isOpenAi(settings.OPENAI_BASE_URL) &&
      !settings.OPENAI_API_KEY &&
      (settings.OPENAI_BASE_URL || settings.MODEL)
    ) {
      needs(
        "OPENAI_API_KEY",
        "must be set to use OpenAI; for another server set OPENAI_BASE_URL, and for the built-in model unset MODEL",
      );
    }
  });

export type Settings = z.infer<typeof settingsSchema> & { DATA_DIR: string; MODEL_DIR: string };

const DEFAULT_DATA_DIRS = { real: path.join(".data", "workspace"), demo: path.join(".data", "demo") };

export function isOpenAi(baseUrl: string | undefined): boolean {
  return baseUrl === undefined || (URL.canParse(baseUrl) && /(^|\.)api\.openai\.com$/.test(new URL(baseUrl).hostname));
}

export const isLoopback = (host: string): boolean => /^(127(\.\d+){3}|localhost|::1|\[::1\])$/.test(host);

/** The address that people reach it at, for links and for the start's message. */
export function publicUrl({ APP_URL, HOST, PORT }: Settings): string {
  const host = ["0.0.0.0", "::"].includes(HOST) ? "localhost" : HOST.includes(":") ? `[${HOST}]` : HOST;
  return APP_URL ?? `http://${host}:${PORT}`;
}

/** A blank value counts as unset. Faults name the setting and never repeat its value, which may be a secret. */
export function readSettings(env: Record<string, string | undefined>, { demo = false } = {}): Settings {
  const given = Object.entries(env).flatMap(([name, value]) => (value?.trim() ? [[name, value.trim()]] : []));
  const parsed = settingsSchema.safeParse(Object.fromEntries(given));
  if (!parsed.success) {
    const faults = parsed.error.issues.map((issue) => `${String(issue.path[0])} ${issue.message}.`);
    throw new StartupError([...new Set(faults)].join("\n"));
  }
  return {
    ...parsed.data,
    DATA_DIR:
      parsed.data.DATA_DIR ?? path.resolve(/* turbopackIgnore: true */ DEFAULT_DATA_DIRS[demo ? "demo" : "real"]),
    MODEL_DIR: parsed.data.MODEL_DIR ?? path.join(userCacheFolder(env), "entitlement-assistant"),
  };
}

function userCacheFolder(env: Record<string, string | undefined>): string {
  if (process.platform === "darwin") return path.join(os.homedir(), "Library", "Caches");
  return env.XDG_CACHE_HOME || env.LOCALAPPDATA || path.join(os.homedir(), ".cache");
}
