CREATE TABLE "seat_claims" (
	"person" text PRIMARY KEY NOT NULL,
	"room" text NOT NULL,
	"seat" text NOT NULL,
	"at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "friendships" (
	"user_id" text NOT NULL,
	"friend_id" text NOT NULL,
	CONSTRAINT "friendships_user_id_friend_id_pk" PRIMARY KEY("user_id","friend_id")
);
--> statement-breakpoint
CREATE TABLE "invitations" (
	"user_id" text NOT NULL,
	"from_id" text NOT NULL,
	"room" text NOT NULL,
	"at" timestamp with time zone NOT NULL,
	CONSTRAINT "invitations_user_id_from_id_pk" PRIMARY KEY("user_id","from_id")
);
--> statement-breakpoint
CREATE TABLE "sightings" (
	"user_id" text PRIMARY KEY NOT NULL,
	"at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "rating_changes" (
	"result" text NOT NULL,
	"seat" text NOT NULL,
	"user_id" text NOT NULL,
	"number" integer NOT NULL,
	"at" timestamp with time zone NOT NULL,
	"before" integer NOT NULL,
	"after" integer NOT NULL,
	CONSTRAINT "rating_changes_result_seat_pk" PRIMARY KEY("result","seat")
);
--> statement-breakpoint
CREATE TABLE "ratings" (
	"user_id" text PRIMARY KEY NOT NULL,
	"mu" double precision NOT NULL,
	"sigma" double precision NOT NULL,
	"provisional" boolean NOT NULL,
	"matches" integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE "blocks" (
	"person" text NOT NULL,
	"blocked" text NOT NULL,
	"id" text NOT NULL,
	"name" text NOT NULL,
	"at" timestamp with time zone NOT NULL,
	CONSTRAINT "blocks_person_blocked_pk" PRIMARY KEY("person","blocked")
);
--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "is_private" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "results" ADD COLUMN "rated" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "rooms" ADD COLUMN "door" text;--> statement-breakpoint
ALTER TABLE "rooms" ADD COLUMN "listing" jsonb;--> statement-breakpoint
ALTER TABLE "rooms" ADD COLUMN "seen" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "friendships" ADD CONSTRAINT "friendships_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "friendships" ADD CONSTRAINT "friendships_friend_id_users_id_fk" FOREIGN KEY ("friend_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invitations" ADD CONSTRAINT "invitations_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invitations" ADD CONSTRAINT "invitations_from_id_users_id_fk" FOREIGN KEY ("from_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sightings" ADD CONSTRAINT "sightings_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rating_changes" ADD CONSTRAINT "rating_changes_result_results_id_fk" FOREIGN KEY ("result") REFERENCES "public"."results"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rating_changes" ADD CONSTRAINT "rating_changes_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ratings" ADD CONSTRAINT "ratings_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "friendships_friend_id_index" ON "friendships" USING btree ("friend_id");--> statement-breakpoint
CREATE INDEX "rating_changes_user_id_number_index" ON "rating_changes" USING btree ("user_id","number");--> statement-breakpoint
CREATE INDEX "ratings_provisional_mu_index" ON "ratings" USING btree ("provisional","mu" DESC NULLS FIRST);--> statement-breakpoint
CREATE INDEX "blocks_blocked_index" ON "blocks" USING btree ("blocked");--> statement-breakpoint
CREATE INDEX "rooms_open" ON "rooms" USING btree ("door","status","seen") WHERE "rooms"."door" is not null;