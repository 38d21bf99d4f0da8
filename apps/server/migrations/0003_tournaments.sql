CREATE TABLE "tournaments" (
	"code" text PRIMARY KEY NOT NULL,
	"version" smallint NOT NULL,
	"revision" integer NOT NULL,
	"tournament" jsonb NOT NULL,
	"secrets" jsonb NOT NULL,
	"name" text NOT NULL,
	"status" text NOT NULL,
	"venue" text NOT NULL,
	"people" text[] NOT NULL,
	"rooms" text[] NOT NULL,
	"calls" jsonb NOT NULL,
	"due" timestamp with time zone,
	"active" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE INDEX "tournaments_people_index" ON "tournaments" USING gin ("people");--> statement-breakpoint
CREATE INDEX "tournaments_rooms_index" ON "tournaments" USING gin ("rooms");--> statement-breakpoint
CREATE INDEX "tournaments_due_index" ON "tournaments" USING btree ("due");