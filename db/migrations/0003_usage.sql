CREATE TABLE "kept_plans" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"account_id" uuid NOT NULL,
	"plan" text NOT NULL,
	"version" integer NOT NULL,
	"starts_at" timestamp (3) with time zone NOT NULL,
	"ends_at" timestamp (3) with time zone
);
--> statement-breakpoint
CREATE TABLE "usage_corrections" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"account_id" uuid NOT NULL,
	"feature" text NOT NULL,
	"at" timestamp (3) with time zone NOT NULL,
	"before" numeric,
	"after" numeric NOT NULL,
	"user_id" uuid NOT NULL,
	"reason" "bytea" NOT NULL
);
--> statement-breakpoint
CREATE TABLE "usage_events" (
	"id" uuid PRIMARY KEY NOT NULL,
	"account_id" uuid NOT NULL,
	"feature" text NOT NULL,
	"at" timestamp (3) with time zone NOT NULL,
	"value" numeric NOT NULL,
	"received_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "usage_tallies" (
	"account_id" uuid NOT NULL,
	"feature" text NOT NULL,
	"is_level" boolean NOT NULL,
	"starts_at" timestamp (3) with time zone NOT NULL,
	"used" numeric,
	"reported_at" timestamp (3) with time zone NOT NULL,
	"is_total" boolean DEFAULT false NOT NULL,
	"unchecked_since" timestamp (3) with time zone,
	CONSTRAINT "usage_tallies_account_id_feature_is_level_starts_at_pk" PRIMARY KEY("account_id","feature","is_level","starts_at")
);
--> statement-breakpoint
CREATE TABLE "usage_thresholds" (
	"account_id" uuid NOT NULL,
	"feature" text NOT NULL,
	"period_start" timestamp (3) with time zone NOT NULL,
	"percent" integer NOT NULL,
	"at" timestamp (3) with time zone NOT NULL,
	"used" numeric NOT NULL,
	"limit" numeric NOT NULL,
	CONSTRAINT "usage_thresholds_account_id_feature_period_start_percent_pk" PRIMARY KEY("account_id","feature","period_start","percent")
);
--> statement-breakpoint
ALTER TABLE "grants" ALTER COLUMN "quantity" SET DATA TYPE numeric;--> statement-breakpoint
ALTER TABLE "grants" ADD COLUMN "value" jsonb;--> statement-breakpoint
ALTER TABLE "grants" ADD COLUMN "paid" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "catalog_versions" ADD COLUMN "plan_versions" jsonb;--> statement-breakpoint
ALTER TABLE "kept_plans" ADD CONSTRAINT "kept_plans_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "usage_corrections" ADD CONSTRAINT "usage_corrections_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "usage_corrections" ADD CONSTRAINT "usage_corrections_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "usage_tallies" ADD CONSTRAINT "usage_tallies_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "usage_thresholds" ADD CONSTRAINT "usage_thresholds_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "kept_plans_account_id_index" ON "kept_plans" USING btree ("account_id");--> statement-breakpoint
CREATE INDEX "usage_corrections_account_id_index" ON "usage_corrections" USING btree ("account_id");--> statement-breakpoint
CREATE INDEX "usage_events_received_at_index" ON "usage_events" USING btree ("received_at");--> statement-breakpoint
CREATE INDEX "usage_tallies_unchecked" ON "usage_tallies" USING btree ("unchecked_since") WHERE "usage_tallies"."unchecked_since" is not null;