ALTER TABLE "club_results" DROP COLUMN "team";--> statement-breakpoint
ALTER TABLE "club_results" DROP COLUMN "opponents";--> statement-breakpoint
ALTER TABLE "club_results" ADD COLUMN "is_substitute" boolean DEFAULT false NOT NULL;