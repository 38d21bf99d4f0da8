CREATE TABLE "sessions" (
	"id" text PRIMARY KEY NOT NULL,
	"user_id" text NOT NULL,
	"expires_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "users" (
	"id" text PRIMARY KEY NOT NULL,
	"email" text,
	"name" text,
	"username" text,
	"username_key" text,
	"provider_id" text,
	"password_hash" text,
	"profile_image_url" text,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp with time zone DEFAULT now() NOT NULL,
	"is_active" boolean DEFAULT true NOT NULL,
	"domino_coins" integer DEFAULT 100 NOT NULL,
	"owned_themes" text[] DEFAULT '{"classic"}' NOT NULL,
	"selected_theme" text DEFAULT 'classic' NOT NULL,
	"pip_color_mode" text DEFAULT 'theme' NOT NULL,
	CONSTRAINT "users_email_unique" UNIQUE("email"),
	CONSTRAINT "users_usernameKey_unique" UNIQUE("username_key"),
	CONSTRAINT "users_providerId_unique" UNIQUE("provider_id"),
	CONSTRAINT "coins_not_negative" CHECK ("users"."domino_coins" >= 0)
);
--> statement-breakpoint
CREATE TABLE "challenge_progress" (
	"user_id" text NOT NULL,
	"week" integer NOT NULL,
	"progress" integer DEFAULT 0 NOT NULL,
	CONSTRAINT "challenge_progress_user_id_week_pk" PRIMARY KEY("user_id","week")
);
--> statement-breakpoint
CREATE TABLE "coin_ledger" (
	"user_id" text NOT NULL,
	"reason" text NOT NULL,
	"occasion" text NOT NULL,
	"amount" integer NOT NULL,
	"hand" text,
	"at" timestamp with time zone NOT NULL,
	CONSTRAINT "coin_ledger_user_id_reason_occasion_pk" PRIMARY KEY("user_id","reason","occasion")
);
--> statement-breakpoint
CREATE TABLE "played_matches" (
	"match" text NOT NULL,
	"seat" text NOT NULL,
	"user_id" text,
	"guest" text,
	"at" timestamp with time zone NOT NULL,
	"won" boolean NOT NULL,
	"names" jsonb NOT NULL,
	"record" text NOT NULL,
	CONSTRAINT "played_matches_match_seat_pk" PRIMARY KEY("match","seat")
);
--> statement-breakpoint
CREATE TABLE "standings" (
	"user_id" text PRIMARY KEY NOT NULL,
	"games_played" integer DEFAULT 0 NOT NULL,
	"games_won" integer DEFAULT 0 NOT NULL,
	"total_points" integer DEFAULT 0 NOT NULL,
	"merit" double precision NOT NULL
);
--> statement-breakpoint
CREATE TABLE "statistics" (
	"user_id" text NOT NULL,
	"kind" text NOT NULL,
	"games_played" integer DEFAULT 0 NOT NULL,
	"games_won" integer DEFAULT 0 NOT NULL,
	"total_points" integer DEFAULT 0 NOT NULL,
	"highest_bid" integer DEFAULT 0 NOT NULL,
	"successful_bids" integer DEFAULT 0 NOT NULL,
	"total_bids" integer DEFAULT 0 NOT NULL,
	"games_set" integer DEFAULT 0 NOT NULL,
	"marks_won" integer DEFAULT 0 NOT NULL,
	CONSTRAINT "statistics_user_id_kind_pk" PRIMARY KEY("user_id","kind")
);
--> statement-breakpoint
CREATE TABLE "bug_reports" (
	"id" text PRIMARY KEY NOT NULL,
	"at" timestamp with time zone NOT NULL,
	"user_id" text,
	"email" text NOT NULL,
	"subject" text NOT NULL,
	"description" text NOT NULL,
	"game_details" jsonb NOT NULL,
	"screenshot" text,
	"record" text,
	"room_seq" integer,
	"mail_after" timestamp with time zone
);
--> statement-breakpoint
CREATE TABLE "room_entries" (
	"room" text NOT NULL,
	"seq" integer NOT NULL,
	"version" smallint NOT NULL,
	"events" jsonb NOT NULL,
	CONSTRAINT "room_entries_room_seq_pk" PRIMARY KEY("room","seq")
);
--> statement-breakpoint
ALTER TABLE "sessions" ADD CONSTRAINT "sessions_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "challenge_progress" ADD CONSTRAINT "challenge_progress_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "coin_ledger" ADD CONSTRAINT "coin_ledger_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "played_matches" ADD CONSTRAINT "played_matches_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "standings" ADD CONSTRAINT "standings_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "statistics" ADD CONSTRAINT "statistics_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "bug_reports" ADD CONSTRAINT "bug_reports_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "sessions_expires_at_index" ON "sessions" USING btree ("expires_at");--> statement-breakpoint
CREATE INDEX "sessions_user_id_index" ON "sessions" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "coin_ledger_user_id_at_index" ON "coin_ledger" USING btree ("user_id","at");--> statement-breakpoint
CREATE INDEX "played_matches_user_id_at_index" ON "played_matches" USING btree ("user_id","at");--> statement-breakpoint
CREATE INDEX "played_matches_guest_at_index" ON "played_matches" USING btree ("guest","at");--> statement-breakpoint
CREATE INDEX "standings_merit_user_id_index" ON "standings" USING btree ("merit","user_id");--> statement-breakpoint
CREATE INDEX "bug_reports_mail_after_index" ON "bug_reports" USING btree ("mail_after");--> statement-breakpoint
CREATE INDEX "bug_reports_user_id_index" ON "bug_reports" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "room_openings" ON "room_entries" USING btree ("room") WHERE "room_entries"."seq" = 1;