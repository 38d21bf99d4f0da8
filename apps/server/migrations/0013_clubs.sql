CREATE TABLE "club_events" (
	"code" text PRIMARY KEY NOT NULL,
	"club" text NOT NULL,
	"day" text NOT NULL,
	"name" text NOT NULL,
	"kind" text NOT NULL,
	"status" text NOT NULL,
	"match_days" text[] NOT NULL,
	"champions" text[] NOT NULL,
	"active" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "club_members" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"club" text NOT NULL,
	"name" text NOT NULL,
	"name_key" text NOT NULL,
	"contact" text DEFAULT '' NOT NULL,
	"is_organiser" boolean DEFAULT false NOT NULL,
	"has_left" boolean DEFAULT false NOT NULL,
	"people" text[] DEFAULT '{}' NOT NULL,
	"link_digest" text,
	"link_made_by" uuid,
	CONSTRAINT "club_members_club_nameKey_unique" UNIQUE("club","name_key")
);
--> statement-breakpoint
CREATE TABLE "club_results" (
	"event" text NOT NULL,
	"player" text NOT NULL,
	"member" uuid,
	"name" text NOT NULL,
	"name_key" text NOT NULL,
	"team" text,
	"opponents" text[] NOT NULL,
	"place" integer,
	"wins" integer NOT NULL,
	"losses" integer NOT NULL,
	"marks_for" integer NOT NULL,
	"marks_against" integer NOT NULL,
	CONSTRAINT "club_results_event_player_pk" PRIMARY KEY("event","player")
);
--> statement-breakpoint
CREATE TABLE "club_seasons" (
	"club" text NOT NULL,
	"first_day" text NOT NULL,
	"name" text NOT NULL,
	CONSTRAINT "club_seasons_club_first_day_pk" PRIMARY KEY("club","first_day")
);
--> statement-breakpoint
CREATE TABLE "clubs" (
	"code" text PRIMARY KEY NOT NULL,
	"name" text NOT NULL,
	"notice" text DEFAULT '' NOT NULL,
	"time_zone" text NOT NULL,
	"active" timestamp with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "club_events" ADD CONSTRAINT "club_events_club_clubs_code_fk" FOREIGN KEY ("club") REFERENCES "public"."clubs"("code") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "club_members" ADD CONSTRAINT "club_members_club_clubs_code_fk" FOREIGN KEY ("club") REFERENCES "public"."clubs"("code") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "club_results" ADD CONSTRAINT "club_results_event_club_events_code_fk" FOREIGN KEY ("event") REFERENCES "public"."club_events"("code") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "club_results" ADD CONSTRAINT "club_results_member_club_members_id_fk" FOREIGN KEY ("member") REFERENCES "public"."club_members"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "club_seasons" ADD CONSTRAINT "club_seasons_club_clubs_code_fk" FOREIGN KEY ("club") REFERENCES "public"."clubs"("code") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "club_events_club_day_index" ON "club_events" USING btree ("club","day");--> statement-breakpoint
CREATE INDEX "club_members_people_index" ON "club_members" USING gin ("people");--> statement-breakpoint
CREATE INDEX "club_results_member_index" ON "club_results" USING btree ("member");