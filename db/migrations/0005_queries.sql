CREATE TABLE "bulk_changes" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"state" text NOT NULL,
	"request" "bytea" NOT NULL,
	"target" "bytea" NOT NULL,
	"undoes" uuid,
	"origin_id" uuid,
	"starts_at" timestamp (3) with time zone,
	"ends_at" timestamp (3) with time zone,
	"reference" "bytea" NOT NULL,
	"reason" "bytea" NOT NULL,
	"author_id" uuid NOT NULL,
	"prepared_at" timestamp (3) with time zone NOT NULL,
	"confirmed_at" timestamp (3) with time zone,
	"approval_deadline" timestamp (3) with time zone,
	"decided_by" uuid,
	"decided_at" timestamp (3) with time zone,
	"remark" "bytea",
	"version" integer DEFAULT 0 NOT NULL,
	"due_at" timestamp (3) with time zone
);
--> statement-breakpoint
CREATE TABLE "bulk_rows" (
	"bulk_id" uuid NOT NULL,
	"account_id" uuid NOT NULL,
	"state" text NOT NULL,
	"undoes" uuid,
	"request" jsonb,
	"effect" jsonb,
	"unmet" text[] DEFAULT '{}' NOT NULL,
	"why" text,
	"days" integer,
	"quantity" numeric,
	"amount" bigint,
	"currency" text,
	"change_id" uuid,
	"assessed_at" timestamp (3) with time zone,
	CONSTRAINT "bulk_rows_bulk_id_account_id_pk" PRIMARY KEY("bulk_id","account_id")
);
--> statement-breakpoint
CREATE TABLE "account_lists" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"account_ids" uuid[] NOT NULL,
	"misses" "bytea" NOT NULL,
	"at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "account_stretches" (
	"account_id" uuid NOT NULL,
	"starts_at" timestamp (3) with time zone,
	"ends_at" timestamp (3) with time zone,
	"shape" integer NOT NULL,
	"ends" jsonb NOT NULL,
	"next_end" timestamp (3) with time zone
);
--> statement-breakpoint
CREATE TABLE "account_uses" (
	"account_id" uuid NOT NULL,
	"feature" text NOT NULL,
	"used" numeric NOT NULL,
	"share" double precision NOT NULL,
	CONSTRAINT "account_uses_account_id_feature_pk" PRIMARY KEY("account_id","feature")
);
--> statement-breakpoint
CREATE TABLE "saved_views" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"owner_id" uuid NOT NULL,
	"name" "bytea" NOT NULL,
	"query" "bytea" NOT NULL,
	"shared" boolean DEFAULT false NOT NULL,
	"due_at" timestamp (3) with time zone,
	"at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "shapes" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "shapes_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"digest" text NOT NULL,
	"shape" jsonb NOT NULL,
	CONSTRAINT "shapes_digest_unique" UNIQUE("digest")
);
--> statement-breakpoint
CREATE TABLE "stale_accounts" (
	"account_id" uuid NOT NULL,
	"use_due_at" timestamp (3) with time zone
);
--> statement-breakpoint
CREATE TABLE "view_members" (
	"view_id" uuid NOT NULL,
	"account_id" uuid NOT NULL,
	"entered_at" timestamp (3) with time zone,
	CONSTRAINT "view_members_view_id_account_id_pk" PRIMARY KEY("view_id","account_id")
);
--> statement-breakpoint
CREATE TABLE "gifts" (
	"change_id" uuid PRIMARY KEY NOT NULL,
	"kind" text NOT NULL,
	"subject" text NOT NULL,
	"account_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"at" timestamp (3) with time zone NOT NULL,
	"reason_hash" text NOT NULL,
	"days" integer NOT NULL,
	"units" numeric NOT NULL,
	"amount" bigint,
	"currency" text,
	"ends_at" timestamp (3) with time zone,
	"reached" jsonb
);
--> statement-breakpoint
CREATE TABLE "stops" (
	"day" text NOT NULL,
	"account_id" uuid NOT NULL,
	"feature" text NOT NULL,
	"code" text NOT NULL,
	CONSTRAINT "stops_day_account_id_feature_code_pk" PRIMARY KEY("day","account_id","feature","code")
);
--> statement-breakpoint
ALTER TABLE "changes" ADD COLUMN "tallied" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "changes" ADD COLUMN "bulk_id" uuid;--> statement-breakpoint
ALTER TABLE "notices" ADD COLUMN "view_id" uuid;--> statement-breakpoint
ALTER TABLE "notices" ADD COLUMN "bulk_id" uuid;--> statement-breakpoint
ALTER TABLE "notices" ADD COLUMN "accounts" integer;--> statement-breakpoint
ALTER TABLE "deliveries" ADD COLUMN "due_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "webhook_endpoints" ADD COLUMN "previous_secret" "bytea";--> statement-breakpoint
ALTER TABLE "webhook_endpoints" ADD COLUMN "previous_until" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "webhook_endpoints" ADD COLUMN "paused_until" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "webhook_endpoints" ADD COLUMN "gone_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "webhook_endpoints" ADD COLUMN "failing_since" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "webhook_endpoints" ADD COLUMN "admins_told" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "bulk_changes" ADD CONSTRAINT "bulk_changes_author_id_users_id_fk" FOREIGN KEY ("author_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "bulk_changes" ADD CONSTRAINT "bulk_changes_decided_by_users_id_fk" FOREIGN KEY ("decided_by") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "bulk_rows" ADD CONSTRAINT "bulk_rows_bulk_id_bulk_changes_id_fk" FOREIGN KEY ("bulk_id") REFERENCES "public"."bulk_changes"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "bulk_rows" ADD CONSTRAINT "bulk_rows_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "saved_views" ADD CONSTRAINT "saved_views_owner_id_users_id_fk" FOREIGN KEY ("owner_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "view_members" ADD CONSTRAINT "view_members_view_id_saved_views_id_fk" FOREIGN KEY ("view_id") REFERENCES "public"."saved_views"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "bulk_changes_prepared_at_index" ON "bulk_changes" USING btree ("prepared_at");--> statement-breakpoint
CREATE INDEX "bulk_changes_due_at_index" ON "bulk_changes" USING btree ("due_at") WHERE "bulk_changes"."due_at" is not null;--> statement-breakpoint
CREATE INDEX "bulk_rows_bulk_id_state_account_id_index" ON "bulk_rows" USING btree ("bulk_id","state","account_id");--> statement-breakpoint
CREATE INDEX "account_stretches_account_id_index" ON "account_stretches" USING btree ("account_id");--> statement-breakpoint
CREATE INDEX "account_stretches_shape_index" ON "account_stretches" USING btree ("shape");--> statement-breakpoint
CREATE INDEX "account_stretches_next_end_index" ON "account_stretches" USING btree ("next_end");--> statement-breakpoint
CREATE INDEX "account_uses_feature_share_index" ON "account_uses" USING btree ("feature","share");--> statement-breakpoint
CREATE INDEX "saved_views_owner_id_index" ON "saved_views" USING btree ("owner_id");--> statement-breakpoint
CREATE INDEX "saved_views_due_at_index" ON "saved_views" USING btree ("due_at") WHERE "saved_views"."due_at" is not null;--> statement-breakpoint
CREATE INDEX "stale_accounts_use_due_at_index" ON "stale_accounts" USING btree ("use_due_at");--> statement-breakpoint
CREATE INDEX "stale_accounts_account_id_index" ON "stale_accounts" USING btree ("account_id");--> statement-breakpoint
CREATE INDEX "gifts_at_index" ON "gifts" USING btree ("at");--> statement-breakpoint
ALTER TABLE "notices" ADD CONSTRAINT "notices_view_id_saved_views_id_fk" FOREIGN KEY ("view_id") REFERENCES "public"."saved_views"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "notices" ADD CONSTRAINT "notices_bulk_id_bulk_changes_id_fk" FOREIGN KEY ("bulk_id") REFERENCES "public"."bulk_changes"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "changes_to_tally" ON "changes" USING btree ("id") WHERE "changes"."applied_at" is not null and not "changes"."tallied";--> statement-breakpoint
-- Whatever writes an account's rows leaves a mark, by which the projection that queries read is brought up to date.
CREATE FUNCTION mark_stale_accounts() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
	IF TG_TABLE_NAME = 'accounts' THEN
		INSERT INTO stale_accounts (account_id) SELECT id FROM written;
	ELSIF TG_TABLE_NAME = 'memberships' THEN
		INSERT INTO stale_accounts (account_id, use_due_at) SELECT DISTINCT account_id, 'epoch'::timestamptz FROM written;
	ELSE
		INSERT INTO stale_accounts (account_id) SELECT DISTINCT account_id FROM written;
	END IF;
	RETURN NULL;
END $$;--> statement-breakpoint
DO $$
DECLARE name text;
BEGIN
	FOREACH name IN ARRAY ARRAY['accounts', 'terms', 'add_ons', 'grants', 'kept_plans', 'holds', 'blocks', 'schedules', 'memberships'] LOOP
		EXECUTE format('CREATE TRIGGER mark_inserted AFTER INSERT ON %I REFERENCING NEW TABLE AS written EXECUTE FUNCTION mark_stale_accounts()', name);
		EXECUTE format('CREATE TRIGGER mark_updated AFTER UPDATE ON %I REFERENCING NEW TABLE AS written EXECUTE FUNCTION mark_stale_accounts()', name);
		EXECUTE format('CREATE TRIGGER mark_deleted AFTER DELETE ON %I REFERENCING OLD TABLE AS written EXECUTE FUNCTION mark_stale_accounts()', name);
	END LOOP;
END $$;--> statement-breakpoint
-- The catalog bears on what a schedule will do and on every allowance, and the time zone on every period.
CREATE FUNCTION mark_all_stale() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
	INSERT INTO stale_accounts (account_id) SELECT account_id FROM schedules;
	INSERT INTO stale_accounts (account_id, use_due_at) SELECT id, 'epoch' FROM accounts;
	RETURN NULL;
END $$;--> statement-breakpoint
CREATE TRIGGER mark_all AFTER INSERT OR UPDATE ON catalog_versions EXECUTE FUNCTION mark_all_stale();--> statement-breakpoint
CREATE TRIGGER mark_all AFTER UPDATE OF time_zone ON workspace EXECUTE FUNCTION mark_all_stale();--> statement-breakpoint
-- Without a primary key, a database that publishes its changes could not delete from these.
ALTER TABLE stale_accounts REPLICA IDENTITY FULL;--> statement-breakpoint
ALTER TABLE account_stretches REPLICA IDENTITY FULL;--> statement-breakpoint
INSERT INTO stale_accounts (account_id) SELECT id FROM accounts;
