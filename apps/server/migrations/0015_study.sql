CREATE TABLE "daily_results" (
	"date" text NOT NULL,
	"person" text NOT NULL,
	"record" text NOT NULL,
	"deal" text NOT NULL,
	"won" boolean NOT NULL,
	"points" integer NOT NULL,
	"verdict" text NOT NULL,
	"arrived_at" timestamp with time zone NOT NULL,
	"due_at" timestamp with time zone NOT NULL,
	CONSTRAINT "daily_results_date_person_pk" PRIMARY KEY("date","person")
);
--> statement-breakpoint
CREATE TABLE "study_entries" (
	"person" text NOT NULL,
	"key" text NOT NULL,
	"kind" text NOT NULL,
	"at" bigint NOT NULL,
	"entry" text NOT NULL,
	"saved_at" timestamp with time zone NOT NULL,
	CONSTRAINT "study_entries_person_key_pk" PRIMARY KEY("person","key")
);
--> statement-breakpoint
CREATE INDEX "daily_results_person_index" ON "daily_results" USING btree ("person");--> statement-breakpoint
CREATE INDEX "daily_results_waiting" ON "daily_results" USING btree ("due_at") WHERE "daily_results"."verdict" = 'waiting';--> statement-breakpoint
CREATE INDEX "study_entries_person_saved_at_index" ON "study_entries" USING btree ("person","saved_at");