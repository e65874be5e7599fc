CREATE TABLE `call_turns` (
	`call_id` text NOT NULL,
	`number` integer NOT NULL,
	`story` integer NOT NULL,
	`more` integer NOT NULL,
	`question_id` text NOT NULL,
	`stage_id` text NOT NULL,
	`recording_sid` text,
	`state` text NOT NULL,
	`answer_id` text,
	`held` integer NOT NULL,
	`failures` integer DEFAULT 0 NOT NULL,
	`due_at` integer,
	`claimed_until` integer,
	`asked_at` integer NOT NULL,
	PRIMARY KEY(`call_id`, `number`),
	FOREIGN KEY (`call_id`) REFERENCES `calls`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`answer_id`) REFERENCES `answers`(`id`) ON UPDATE no action ON DELETE set null
);
--> statement-breakpoint
CREATE UNIQUE INDEX `call_turns_recordingSid_unique` ON `call_turns` (`recording_sid`);--> statement-breakpoint
CREATE INDEX `call_turns_due` ON `call_turns` (`due_at`);--> statement-breakpoint
CREATE INDEX `call_turns_by_answer` ON `call_turns` (`answer_id`);--> statement-breakpoint
CREATE TABLE `calls` (
	`id` text PRIMARY KEY NOT NULL,
	`author_id` text,
	`sid` text,
	`dialled` integer NOT NULL,
	`day` text,
	`outcome` text NOT NULL,
	`began` integer DEFAULT false NOT NULL,
	`trusted` integer NOT NULL,
	`minutes` integer NOT NULL,
	`seconds` integer DEFAULT 0 NOT NULL,
	`price` real,
	`failure` text,
	`due_at` integer,
	`created_at` integer NOT NULL,
	FOREIGN KEY (`author_id`) REFERENCES `authors`(`id`) ON UPDATE no action ON DELETE set null
);
--> statement-breakpoint
CREATE UNIQUE INDEX `calls_sid_unique` ON `calls` (`sid`);--> statement-breakpoint
CREATE UNIQUE INDEX `calls_by_day` ON `calls` (`author_id`,`day`);--> statement-breakpoint
CREATE UNIQUE INDEX `calls_open` ON `calls` (`author_id`) WHERE outcome = 'open';--> statement-breakpoint
CREATE INDEX `calls_by_time` ON `calls` (`created_at`);--> statement-breakpoint
CREATE INDEX `calls_due` ON `calls` (`due_at`);--> statement-breakpoint
CREATE TABLE `phone_lines` (
	`author_id` text PRIMARY KEY NOT NULL,
	`number` text,
	`agreed_number` text,
	`agreed_at` integer,
	`days` text DEFAULT '[]' NOT NULL,
	`hour` integer DEFAULT 10 NOT NULL,
	`stopped_at` integer,
	`missed` integer DEFAULT 0 NOT NULL,
	`pin_hash` text,
	`due_at` integer,
	FOREIGN KEY (`author_id`) REFERENCES `authors`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `phone_lines_by_number` ON `phone_lines` (`number`);--> statement-breakpoint
CREATE INDEX `phone_lines_due` ON `phone_lines` (`due_at`);