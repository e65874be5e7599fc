CREATE TABLE `authors` (
	`id` text PRIMARY KEY NOT NULL,
	`date_of_birth` text,
	`language` text DEFAULT 'en-US' NOT NULL,
	`is_premium` integer DEFAULT false NOT NULL,
	`autobiography_tone` text DEFAULT 'classic_polished' NOT NULL,
	`writing_style` text DEFAULT 'first-person' NOT NULL,
	`auto_chapter_gen` integer DEFAULT true NOT NULL,
	`notifications_enabled` integer DEFAULT true NOT NULL,
	`notification_time` text DEFAULT '09:00' NOT NULL,
	`created_at` integer NOT NULL,
	FOREIGN KEY (`id`) REFERENCES `people`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `grants` (
	`source` text PRIMARY KEY NOT NULL,
	`author_id` text NOT NULL,
	`tier` text NOT NULL,
	`created_at` integer NOT NULL,
	`revoked_at` integer,
	`revoked_by` text,
	FOREIGN KEY (`author_id`) REFERENCES `authors`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `grants_by_author` ON `grants` (`author_id`);--> statement-breakpoint
CREATE TABLE `links` (
	`token_hash` text PRIMARY KEY NOT NULL,
	`person_id` text NOT NULL,
	`purpose` text NOT NULL,
	`email` text NOT NULL,
	`next` text,
	`signs_in_until` integer,
	`expires_at` integer NOT NULL,
	FOREIGN KEY (`person_id`) REFERENCES `people`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `links_by_person` ON `links` (`person_id`);--> statement-breakpoint
CREATE INDEX `links_by_expiry` ON `links` (`expires_at`);--> statement-breakpoint
CREATE TABLE `people` (
	`id` text PRIMARY KEY NOT NULL,
	`email` text NOT NULL,
	`email_confirmed_at` integer,
	`password_hash` text,
	`first_name` text NOT NULL,
	`last_name` text NOT NULL,
	`phone_number` text,
	`time_zone` text DEFAULT 'UTC' NOT NULL,
	`created_at` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `people_email_unique` ON `people` (`email`);--> statement-breakpoint
CREATE TABLE `reminders` (
	`author_id` text PRIMARY KEY NOT NULL,
	`due_at` integer NOT NULL,
	`last_sent_at` integer,
	`ignored` integer DEFAULT 0 NOT NULL,
	FOREIGN KEY (`author_id`) REFERENCES `authors`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `reminders_by_time` ON `reminders` (`due_at`);--> statement-breakpoint
CREATE TABLE `session_answers` (
	`token_hash` text NOT NULL,
	`question_id` text NOT NULL,
	PRIMARY KEY(`token_hash`, `question_id`),
	FOREIGN KEY (`token_hash`) REFERENCES `sessions`(`token_hash`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `sessions` (
	`token_hash` text PRIMARY KEY NOT NULL,
	`person_id` text NOT NULL,
	`created_at` integer NOT NULL,
	`expires_at` integer NOT NULL,
	`proved_at` integer,
	FOREIGN KEY (`person_id`) REFERENCES `people`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `sessions_by_person` ON `sessions` (`person_id`);--> statement-breakpoint
CREATE INDEX `sessions_by_expiry` ON `sessions` (`expires_at`);--> statement-breakpoint
CREATE TABLE `actions` (
	`id` integer PRIMARY KEY NOT NULL,
	`action` text NOT NULL,
	`person_id` text,
	`subject_id` text,
	`detail` text,
	`created_at` integer NOT NULL,
	FOREIGN KEY (`person_id`) REFERENCES `people`(`id`) ON UPDATE no action ON DELETE set null
);
--> statement-breakpoint
CREATE INDEX `actions_by_person` ON `actions` (`person_id`);--> statement-breakpoint
CREATE TABLE `answers` (
	`id` text PRIMARY KEY NOT NULL,
	`author_id` text NOT NULL,
	`question_id` text NOT NULL,
	`stage_id` text NOT NULL,
	`origin` text NOT NULL,
	`question_text` text NOT NULL,
	`question_order` integer NOT NULL,
	`status` text NOT NULL,
	`visibility` text DEFAULT 'family' NOT NULL,
	`revision` integer NOT NULL,
	`characters` integer NOT NULL,
	`seconds` integer NOT NULL,
	`created_at` integer NOT NULL,
	`updated_at` integer NOT NULL,
	`completed_at` integer,
	`text` text NOT NULL,
	FOREIGN KEY (`author_id`) REFERENCES `authors`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `answers_by_question` ON `answers` (`author_id`,`question_id`);--> statement-breakpoint
CREATE INDEX `answers_by_stage` ON `answers` (`author_id`,`stage_id`,`completed_at`,`origin`,`characters`,`question_id`);--> statement-breakpoint
CREATE TABLE `questions` (
	`author_id` text NOT NULL,
	`id` text NOT NULL,
	`stage_id` text NOT NULL,
	`origin` text NOT NULL,
	`text` text NOT NULL,
	`prompt` text NOT NULL,
	`order` integer NOT NULL,
	`theme` text,
	`subject` text,
	`sources` text NOT NULL,
	`asked_at` integer NOT NULL,
	`skipped_at` integer,
	PRIMARY KEY(`author_id`, `id`),
	FOREIGN KEY (`author_id`) REFERENCES `authors`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `questions_by_stage` ON `questions` (`author_id`,`stage_id`);--> statement-breakpoint
CREATE INDEX `questions_by_origin` ON `questions` (`author_id`,`origin`,`asked_at`);--> statement-breakpoint
CREATE TABLE `revisions` (
	`author_id` text NOT NULL,
	`answer_id` text NOT NULL,
	`write_id` text NOT NULL,
	`revision` integer,
	`kept_text` text,
	`created_at` integer NOT NULL,
	PRIMARY KEY(`author_id`, `answer_id`, `write_id`),
	FOREIGN KEY (`author_id`) REFERENCES `authors`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`answer_id`) REFERENCES `answers`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `revisions_in_order` ON `revisions` (`answer_id`,`revision`);--> statement-breakpoint
CREATE INDEX `revisions_to_sweep` ON `revisions` (`created_at`) WHERE kept_text is null;--> statement-breakpoint
CREATE TABLE `tallies` (
	`author_id` text NOT NULL,
	`stage_id` text NOT NULL,
	`completed` integer NOT NULL,
	`characters` integer NOT NULL,
	`updated_at` integer NOT NULL,
	PRIMARY KEY(`author_id`, `stage_id`),
	FOREIGN KEY (`author_id`) REFERENCES `authors`(`id`) ON UPDATE no action ON DELETE cascade,
	CONSTRAINT "stage_not_overfull" CHECK(completed <= 50)
);
--> statement-breakpoint
CREATE TABLE `codes` (
	`key` text PRIMARY KEY NOT NULL,
	`kind` text NOT NULL,
	`plan` text NOT NULL,
	`created_at` integer NOT NULL,
	`used_at` integer,
	`revoked_at` integer,
	`revoked_by` text
);
--> statement-breakpoint
CREATE TABLE `gifts` (
	`order_id` text PRIMARY KEY NOT NULL,
	`token_hash` text NOT NULL,
	`to_name` text DEFAULT '' NOT NULL,
	`from_name` text DEFAULT '' NOT NULL,
	`message` text DEFAULT '' NOT NULL,
	`recipient_email` text,
	`send_on` text,
	`due_at` integer,
	`sent_at` integer,
	FOREIGN KEY (`order_id`) REFERENCES `orders`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `gifts_tokenHash_unique` ON `gifts` (`token_hash`);--> statement-breakpoint
CREATE INDEX `gifts_by_time` ON `gifts` (`due_at`);--> statement-breakpoint
CREATE INDEX `gifts_by_recipient` ON `gifts` (`recipient_email`);--> statement-breakpoint
CREATE TABLE `orders` (
	`id` text PRIMARY KEY NOT NULL,
	`payment_intent` text,
	`code_key` text NOT NULL,
	`kind` text NOT NULL,
	`buyer_email` text,
	`amount` integer,
	`currency` text,
	`live` integer NOT NULL,
	`created_at` integer NOT NULL,
	FOREIGN KEY (`code_key`) REFERENCES `codes`(`key`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `orders_codeKey_unique` ON `orders` (`code_key`);--> statement-breakpoint
CREATE INDEX `orders_by_payment` ON `orders` (`payment_intent`);--> statement-breakpoint
CREATE INDEX `orders_by_buyer` ON `orders` (`buyer_email`);--> statement-breakpoint
CREATE TABLE `reversals` (
	`id` text PRIMARY KEY NOT NULL,
	`payment_intent` text NOT NULL,
	`lifted` integer NOT NULL,
	`created_at` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `reversals_by_payment` ON `reversals` (`payment_intent`);--> statement-breakpoint
CREATE TABLE `upgrade_tokens` (
	`author_id` text PRIMARY KEY NOT NULL,
	`token` text NOT NULL,
	FOREIGN KEY (`author_id`) REFERENCES `authors`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `upgrade_tokens_token_unique` ON `upgrade_tokens` (`token`);--> statement-breakpoint
CREATE TABLE `arrangements` (
	`author_id` text PRIMARY KEY NOT NULL,
	`arrangement` text NOT NULL,
	FOREIGN KEY (`author_id`) REFERENCES `authors`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `editions` (
	`author_id` text NOT NULL,
	`number` integer NOT NULL,
	`kind` text DEFAULT 'written' NOT NULL,
	`status` text NOT NULL,
	`tone` text NOT NULL,
	`writing_style` text NOT NULL,
	`fingerprint` text,
	`chapters` text NOT NULL,
	`arrangement` text,
	`chapters_done` integer NOT NULL,
	`chapters_total` integer NOT NULL,
	`created_at` integer NOT NULL,
	`updated_at` integer NOT NULL,
	PRIMARY KEY(`author_id`, `number`),
	FOREIGN KEY (`author_id`) REFERENCES `authors`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `editions_being_written` ON `editions` (`author_id`) WHERE status = 'writing';--> statement-breakpoint
CREATE TABLE `parts` (
	`author_id` text NOT NULL,
	`fingerprint` text NOT NULL,
	`voice` text NOT NULL,
	`story_ids` text NOT NULL,
	`sources` text NOT NULL,
	`created_at` integer NOT NULL,
	PRIMARY KEY(`author_id`, `fingerprint`, `voice`),
	FOREIGN KEY (`author_id`) REFERENCES `authors`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `stories` (
	`author_id` text NOT NULL,
	`id` text NOT NULL,
	`sources` text NOT NULL,
	`created_at` integer NOT NULL,
	`paragraphs` text NOT NULL,
	PRIMARY KEY(`author_id`, `id`),
	FOREIGN KEY (`author_id`) REFERENCES `authors`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `members` (
	`id` text PRIMARY KEY NOT NULL,
	`author_id` text NOT NULL,
	`name` text NOT NULL,
	`email` text NOT NULL,
	`person_id` text,
	`invitation_hash` text,
	`invited_at` integer NOT NULL,
	`steward` integer DEFAULT false NOT NULL,
	`digest_due_at` integer,
	`told_through` integer NOT NULL,
	`stop_token` text NOT NULL,
	FOREIGN KEY (`author_id`) REFERENCES `authors`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`person_id`) REFERENCES `people`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `members_invitationHash_unique` ON `members` (`invitation_hash`);--> statement-breakpoint
CREATE UNIQUE INDEX `members_stopToken_unique` ON `members` (`stop_token`);--> statement-breakpoint
CREATE UNIQUE INDEX `members_by_author` ON `members` (`author_id`,`email`);--> statement-breakpoint
CREATE INDEX `members_by_person` ON `members` (`person_id`);--> statement-breakpoint
CREATE INDEX `members_by_email` ON `members` (`email`);--> statement-breakpoint
CREATE INDEX `members_by_digest` ON `members` (`digest_due_at`);--> statement-breakpoint
CREATE TABLE `messages` (
	`author_id` text NOT NULL,
	`id` text NOT NULL,
	`kind` text NOT NULL,
	`person_id` text NOT NULL,
	`name` text NOT NULL,
	`answer_id` text,
	`text` text NOT NULL,
	`written` text,
	`created_at` integer NOT NULL,
	`read` integer DEFAULT false NOT NULL,
	PRIMARY KEY(`author_id`, `id`),
	FOREIGN KEY (`author_id`) REFERENCES `authors`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`person_id`) REFERENCES `people`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`answer_id`) REFERENCES `answers`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `messages_by_person` ON `messages` (`person_id`);--> statement-breakpoint
CREATE INDEX `messages_by_answer` ON `messages` (`answer_id`);--> statement-breakpoint
CREATE TABLE `steward_actions` (
	`author_id` text NOT NULL,
	`name` text NOT NULL,
	`action` text NOT NULL,
	`created_at` integer NOT NULL,
	FOREIGN KEY (`author_id`) REFERENCES `authors`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `steward_actions_by_author` ON `steward_actions` (`author_id`,`created_at`);--> statement-breakpoint
CREATE TABLE `avoided_topics` (
	`author_id` text NOT NULL,
	`id` text NOT NULL,
	`kind` text NOT NULL,
	`value` text NOT NULL,
	`label` text NOT NULL,
	`created_at` integer NOT NULL,
	PRIMARY KEY(`author_id`, `id`),
	FOREIGN KEY (`author_id`) REFERENCES `authors`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `interviews` (
	`author_id` text PRIMARY KEY NOT NULL,
	`heard_through` integer NOT NULL,
	`used` text NOT NULL,
	`turn` integer DEFAULT 0 NOT NULL,
	FOREIGN KEY (`author_id`) REFERENCES `authors`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `mentions` (
	`author_id` text NOT NULL,
	`answer_id` text NOT NULL,
	`subject` text NOT NULL,
	`label` text NOT NULL,
	`relation` text,
	`kind` text NOT NULL,
	`tone` text NOT NULL,
	`weight` integer NOT NULL,
	`revision` integer NOT NULL,
	PRIMARY KEY(`answer_id`, `subject`),
	FOREIGN KEY (`author_id`) REFERENCES `authors`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`answer_id`) REFERENCES `answers`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `mentions_by_weight` ON `mentions` (`author_id`,`tone`,`weight`);--> statement-breakpoint
CREATE TABLE `recollections` (
	`author_id` text NOT NULL,
	`answer_id` text PRIMARY KEY NOT NULL,
	`revision` integer NOT NULL,
	`facts` text NOT NULL,
	FOREIGN KEY (`author_id`) REFERENCES `authors`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`answer_id`) REFERENCES `answers`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `recollections_by_author` ON `recollections` (`author_id`);--> statement-breakpoint
CREATE TABLE `listening_consents` (
	`author_id` text PRIMARY KEY NOT NULL,
	`given_at` integer NOT NULL,
	FOREIGN KEY (`author_id`) REFERENCES `authors`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `listening_tokens` (
	`answer_id` text PRIMARY KEY NOT NULL,
	`author_id` text NOT NULL,
	`token` text,
	FOREIGN KEY (`answer_id`) REFERENCES `answers`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`author_id`) REFERENCES `authors`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `listening_tokens_token_unique` ON `listening_tokens` (`token`);--> statement-breakpoint
CREATE INDEX `listening_tokens_by_author` ON `listening_tokens` (`author_id`);--> statement-breakpoint
CREATE TABLE `outbox` (
	`id` text PRIMARY KEY NOT NULL,
	`person_id` text,
	`recipient` text NOT NULL,
	`kind` text NOT NULL,
	`status` text NOT NULL,
	`attempts` integer NOT NULL,
	`due_at` integer NOT NULL,
	`last_error` text,
	`created_at` integer NOT NULL,
	`letter` text,
	FOREIGN KEY (`person_id`) REFERENCES `people`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `outbox_by_status` ON `outbox` (`status`,`due_at`);--> statement-breakpoint
CREATE INDEX `outbox_by_person` ON `outbox` (`person_id`);--> statement-breakpoint
CREATE INDEX `outbox_by_recipient` ON `outbox` (`recipient`);--> statement-breakpoint
CREATE TABLE `corrections` (
	`author_id` text NOT NULL,
	`id` text NOT NULL,
	`answer_id` text NOT NULL,
	`from` text NOT NULL,
	`to` text NOT NULL,
	`places` integer NOT NULL,
	`created_at` integer NOT NULL,
	`way_back` text NOT NULL,
	PRIMARY KEY(`author_id`, `id`, `answer_id`),
	FOREIGN KEY (`author_id`) REFERENCES `authors`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`answer_id`) REFERENCES `answers`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `corrections_by_answer` ON `corrections` (`answer_id`);--> statement-breakpoint
CREATE TABLE `name_hints` (
	`author_id` text NOT NULL,
	`rank` integer NOT NULL,
	`answer_id` text NOT NULL,
	`name` text NOT NULL,
	PRIMARY KEY(`author_id`, `rank`),
	FOREIGN KEY (`author_id`) REFERENCES `authors`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`answer_id`) REFERENCES `answers`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `name_hints_by_answer` ON `name_hints` (`answer_id`);--> statement-breakpoint
CREATE TABLE `photos` (
	`author_id` text NOT NULL,
	`id` text NOT NULL,
	`answer_id` text NOT NULL,
	`caption` text NOT NULL,
	`width` integer NOT NULL,
	`height` integer NOT NULL,
	`created_at` integer NOT NULL,
	PRIMARY KEY(`author_id`, `id`),
	FOREIGN KEY (`author_id`) REFERENCES `authors`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`answer_id`) REFERENCES `answers`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `photos_by_answer` ON `photos` (`answer_id`);--> statement-breakpoint
CREATE TABLE `throttles` (
	`key` text PRIMARY KEY NOT NULL,
	`count` integer NOT NULL,
	`expires_at` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `throttles_by_expiry` ON `throttles` (`expires_at`);--> statement-breakpoint
CREATE TABLE `usage` (
	`author_id` text NOT NULL,
	`day` text NOT NULL,
	`purpose` text NOT NULL,
	`model` text NOT NULL,
	`calls` integer NOT NULL,
	`input_tokens` integer DEFAULT 0 NOT NULL,
	`output_tokens` integer DEFAULT 0 NOT NULL,
	`audio_seconds` real DEFAULT 0 NOT NULL,
	PRIMARY KEY(`author_id`, `day`, `purpose`, `model`),
	FOREIGN KEY (`author_id`) REFERENCES `authors`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `print_orders` (
	`id` text PRIMARY KEY NOT NULL,
	`author_id` text NOT NULL,
	`status` text NOT NULL,
	`proof_id` text NOT NULL,
	`volumes` text NOT NULL,
	`sources` text NOT NULL,
	`address` text NOT NULL,
	`approved_at` integer NOT NULL,
	FOREIGN KEY (`author_id`) REFERENCES `authors`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `print_orders_by_author` ON `print_orders` (`author_id`);--> statement-breakpoint
CREATE INDEX `print_orders_by_status` ON `print_orders` (`status`,`approved_at`);--> statement-breakpoint
CREATE TABLE `ticket_replies` (
	`id` text PRIMARY KEY NOT NULL,
	`ticket_id` text NOT NULL,
	`message` text NOT NULL,
	`created_at` integer NOT NULL,
	FOREIGN KEY (`ticket_id`) REFERENCES `tickets`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `ticket_replies_by_ticket` ON `ticket_replies` (`ticket_id`);--> statement-breakpoint
CREATE TABLE `tickets` (
	`id` text PRIMARY KEY NOT NULL,
	`person_id` text,
	`name` text NOT NULL,
	`email` text NOT NULL,
	`phone` text NOT NULL,
	`subject` text NOT NULL,
	`message` text NOT NULL,
	`created_at` integer NOT NULL,
	FOREIGN KEY (`person_id`) REFERENCES `people`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `tickets_by_person` ON `tickets` (`person_id`);--> statement-breakpoint
CREATE INDEX `tickets_by_email` ON `tickets` (`email`);--> statement-breakpoint
CREATE TABLE `phrases` (
	`author_id` text NOT NULL,
	`take_id` text NOT NULL,
	`start` integer NOT NULL,
	`end` integer NOT NULL,
	`failures` integer DEFAULT 0 NOT NULL,
	`due_at` integer,
	`claimed_until` integer,
	`text` text,
	PRIMARY KEY(`author_id`, `take_id`, `start`),
	FOREIGN KEY (`author_id`) REFERENCES `authors`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`author_id`,`take_id`) REFERENCES `takes`(`author_id`,`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `phrases_due` ON `phrases` (`due_at`);--> statement-breakpoint
CREATE TABLE `takes` (
	`author_id` text NOT NULL,
	`id` text NOT NULL,
	`answer_id` text NOT NULL,
	`started_at` integer NOT NULL,
	`bytes` integer DEFAULT 0 NOT NULL,
	`arrivals` integer DEFAULT 0 NOT NULL,
	`handed_over_by` text,
	`done` integer DEFAULT false NOT NULL,
	`due_at` integer,
	`shown` text DEFAULT '' NOT NULL,
	PRIMARY KEY(`author_id`, `id`),
	FOREIGN KEY (`author_id`) REFERENCES `authors`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`answer_id`) REFERENCES `answers`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `takes_by_answer` ON `takes` (`answer_id`,`started_at`);--> statement-breakpoint
CREATE INDEX `takes_due` ON `takes` (`due_at`);