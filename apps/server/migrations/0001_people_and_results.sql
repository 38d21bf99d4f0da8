CREATE TABLE "merges" (
	"guest" text PRIMARY KEY NOT NULL,
	"user_id" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "counted_matches" (
	"match" text PRIMARY KEY NOT NULL
);
--> statement-breakpoint
CREATE TABLE "credits" (
	"result" text NOT NULL,
	"seat" text NOT NULL,
	CONSTRAINT "credits_result_seat_pk" PRIMARY KEY("result","seat")
);
--> statement-breakpoint
CREATE TABLE "results" (
	"id" text PRIMARY KEY NOT NULL,
	"kind" text NOT NULL,
	"match" text NOT NULL,
	"at" timestamp with time zone NOT NULL,
	"people" text[] NOT NULL,
	"seats" jsonb NOT NULL,
	"solo" boolean NOT NULL,
	"flaw" text,
	"rules" jsonb NOT NULL,
	"hands" integer NOT NULL,
	"last" jsonb,
	"score" jsonb NOT NULL,
	"winner" text,
	"record" text NOT NULL,
	"unread" boolean NOT NULL
);
--> statement-breakpoint
CREATE TABLE "rooms" (
	"code" text PRIMARY KEY NOT NULL,
	"status" text NOT NULL,
	"people" text[] NOT NULL,
	"start" integer NOT NULL,
	"active" timestamp with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "recovery_digest" text;--> statement-breakpoint
ALTER TABLE "merges" ADD CONSTRAINT "merges_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "credits" ADD CONSTRAINT "credits_result_results_id_fk" FOREIGN KEY ("result") REFERENCES "public"."results"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "results_people_index" ON "results" USING gin ("people");--> statement-breakpoint
CREATE INDEX "results_match_index" ON "results" USING btree ("match");--> statement-breakpoint
CREATE INDEX "results_unread" ON "results" USING btree ("at") WHERE "results"."unread";--> statement-breakpoint
CREATE INDEX "rooms_people_index" ON "rooms" USING gin ("people");--> statement-breakpoint
CREATE INDEX "rooms_active_index" ON "rooms" USING btree ("active");