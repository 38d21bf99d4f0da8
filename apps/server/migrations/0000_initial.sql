CREATE TABLE "room_entries" (
	"room" text NOT NULL,
	"seq" integer NOT NULL,
	"version" smallint NOT NULL,
	"events" jsonb NOT NULL,
	CONSTRAINT "room_entries_room_seq_pk" PRIMARY KEY("room","seq")
);
