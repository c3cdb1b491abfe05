CREATE TABLE "blocks" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"account_id" uuid NOT NULL,
	"starts_at" timestamp (3) with time zone,
	"ends_at" timestamp (3) with time zone,
	"feature" text NOT NULL,
	"change_id" uuid
);
--> statement-breakpoint
CREATE TABLE "notes" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"account_id" uuid,
	"case_id" uuid,
	"text" "bytea" NOT NULL,
	"pinned" boolean DEFAULT false NOT NULL,
	"user_id" uuid NOT NULL,
	"at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "notes_one_place" CHECK (num_nonnulls("notes"."account_id", "notes"."case_id") = 1)
);
--> statement-breakpoint
ALTER TABLE "grants" DROP CONSTRAINT "grants_one_per_change";--> statement-breakpoint
DROP INDEX "terms_one_per_change";--> statement-breakpoint
ALTER TABLE "credits" ALTER COLUMN "claim" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "ledger_entries" ALTER COLUMN "claim" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "accounts" ADD COLUMN "attributes" jsonb DEFAULT '{}'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "accounts" ADD COLUMN "parent_id" uuid;--> statement-breakpoint
ALTER TABLE "accounts" ADD COLUMN "merged_into" uuid;--> statement-breakpoint
ALTER TABLE "accounts" ADD COLUMN "merged_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "terms" ADD COLUMN "contract" jsonb;--> statement-breakpoint
ALTER TABLE "changes" ADD COLUMN "questions" "bytea";--> statement-breakpoint
ALTER TABLE "changes" ADD COLUMN "asked_for" text;--> statement-breakpoint
ALTER TABLE "changes" ADD COLUMN "starts_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "changes" ADD COLUMN "quote" jsonb;--> statement-breakpoint
ALTER TABLE "changes" ADD COLUMN "edits" jsonb;--> statement-breakpoint
ALTER TABLE "changes" ADD COLUMN "undone_by" uuid;--> statement-breakpoint
ALTER TABLE "credits" ADD COLUMN "reverses" uuid;--> statement-breakpoint
ALTER TABLE "credits" ADD COLUMN "update" jsonb;--> statement-breakpoint
ALTER TABLE "notices" ADD COLUMN "account_id" uuid;--> statement-breakpoint
ALTER TABLE "workspace" ADD COLUMN "attributes" jsonb DEFAULT '[]'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "workspace" ADD COLUMN "stripe_writes" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "blocks" ADD CONSTRAINT "blocks_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "notes" ADD CONSTRAINT "notes_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "notes" ADD CONSTRAINT "notes_case_id_cases_id_fk" FOREIGN KEY ("case_id") REFERENCES "public"."cases"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "notes" ADD CONSTRAINT "notes_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "blocks_account_id_index" ON "blocks" USING btree ("account_id");--> statement-breakpoint
CREATE INDEX "notes_account_id_index" ON "notes" USING btree ("account_id");--> statement-breakpoint
CREATE INDEX "notes_case_id_index" ON "notes" USING btree ("case_id");--> statement-breakpoint
ALTER TABLE "notices" ADD CONSTRAINT "notices_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "accounts_parent_id_index" ON "accounts" USING btree ("parent_id") WHERE "accounts"."parent_id" is not null;--> statement-breakpoint
CREATE INDEX "accounts_merged_into_index" ON "accounts" USING btree ("merged_into") WHERE "accounts"."merged_into" is not null;--> statement-breakpoint
CREATE INDEX "contracts_to_warn" ON "terms" USING btree ("ends_at") WHERE "terms"."contract" is not null and not "terms"."end_warned";--> statement-breakpoint
CREATE INDEX "changes_upcoming" ON "changes" USING btree ("starts_at") WHERE "changes"."state" = 'upcoming';--> statement-breakpoint
CREATE UNIQUE INDEX "credits_one_reversal" ON "credits" USING btree ("reverses") WHERE "credits"."state" <> 'unpaid';--> statement-breakpoint
CREATE INDEX "credits_account_id_index" ON "credits" USING btree ("account_id");