BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0009');
CREATE TABLE alert_mails (
	case_id INTEGER NOT NULL, 
	lead_id INTEGER NOT NULL, 
	due_at DATETIME NOT NULL, 
	tries INTEGER NOT NULL, 
	problem TEXT NOT NULL, 
	CONSTRAINT pk_alert_mails PRIMARY KEY (case_id, lead_id), 
	CONSTRAINT fk_alert_mails_case_id FOREIGN KEY(case_id) REFERENCES cases (id) ON DELETE CASCADE, 
	CONSTRAINT fk_alert_mails_lead_id FOREIGN KEY(lead_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "alert_mails" VALUES(1,1,'2026-12-31 06:42:08.125914',0,'');
CREATE TABLE answer_figures (
	id INTEGER NOT NULL, 
	topic VARCHAR(32) NOT NULL, 
	player_id INTEGER, 
	class_id INTEGER, 
	room_id INTEGER, 
	updated_at DATETIME NOT NULL, 
	content TEXT NOT NULL, 
	CONSTRAINT pk_answer_figures PRIMARY KEY (id), 
	CONSTRAINT fk_answer_figures_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	CONSTRAINT fk_answer_figures_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	CONSTRAINT fk_answer_figures_room_id FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE
);
CREATE TABLE assignment_plays (
	id INTEGER NOT NULL, 
	assignment_id INTEGER NOT NULL, 
	player_id INTEGER NOT NULL, 
	games INTEGER NOT NULL, 
	asked INTEGER NOT NULL, 
	"right" INTEGER NOT NULL, 
	played_at DATETIME NOT NULL, 
	CONSTRAINT pk_assignment_plays PRIMARY KEY (id), 
	CONSTRAINT fk_assignment_plays_assignment_id FOREIGN KEY(assignment_id) REFERENCES assignments (id) ON DELETE CASCADE, 
	CONSTRAINT fk_assignment_plays_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
CREATE TABLE assignments (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	class_id INTEGER NOT NULL, 
	set_id INTEGER, 
	title VARCHAR(120) NOT NULL, 
	setup JSON NOT NULL, 
	created_at DATETIME NOT NULL, 
	due_on DATE NOT NULL, 
	CONSTRAINT fk_assignments_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	CONSTRAINT fk_assignments_set_id FOREIGN KEY(set_id) REFERENCES question_sets (id) ON DELETE CASCADE
);
INSERT INTO "assignments" VALUES(1,1,8,'French','{"mode": "set", "set": "French", "style": "type"}','2026-12-31 06:42:04.690242','2026-12-31');
CREATE TABLE attendance (
	room_id INTEGER NOT NULL, 
	player_id INTEGER NOT NULL, 
	CONSTRAINT pk_attendance PRIMARY KEY (room_id, player_id), 
	CONSTRAINT fk_attendance_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	CONSTRAINT fk_attendance_room_id FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE
);
INSERT INTO "attendance" VALUES(1,2);
INSERT INTO "attendance" VALUES(1,4);
INSERT INTO "attendance" VALUES(1,3);
INSERT INTO "attendance" VALUES(1,5);
INSERT INTO "attendance" VALUES(1,6);
INSERT INTO "attendance" VALUES(1,7);
INSERT INTO "attendance" VALUES(1,8);
INSERT INTO "attendance" VALUES(1,9);
INSERT INTO "attendance" VALUES(1,10);
INSERT INTO "attendance" VALUES(2,2);
INSERT INTO "attendance" VALUES(2,4);
INSERT INTO "attendance" VALUES(2,3);
INSERT INTO "attendance" VALUES(2,5);
INSERT INTO "attendance" VALUES(3,2);
INSERT INTO "attendance" VALUES(4,2);
INSERT INTO "attendance" VALUES(4,4);
INSERT INTO "attendance" VALUES(5,2);
INSERT INTO "attendance" VALUES(5,3);
INSERT INTO "attendance" VALUES(5,4);
INSERT INTO "attendance" VALUES(5,5);
INSERT INTO "attendance" VALUES(5,6);
INSERT INTO "attendance" VALUES(5,7);
INSERT INTO "attendance" VALUES(5,8);
INSERT INTO "attendance" VALUES(5,9);
INSERT INTO "attendance" VALUES(5,10);
CREATE TABLE audit (
	id INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, 
	staff_id INTEGER, 
	action VARCHAR(300) NOT NULL, 
	about_id INTEGER, details TEXT DEFAULT '' NOT NULL, action_message JSON, details_message JSON, 
	CONSTRAINT pk_audit PRIMARY KEY (id), 
	CONSTRAINT fk_audit_about_id FOREIGN KEY(about_id) REFERENCES players (id) ON DELETE SET NULL, 
	CONSTRAINT fk_audit_staff_id FOREIGN KEY(staff_id) REFERENCES players (id) ON DELETE SET NULL
);
INSERT INTO "audit" VALUES(1,'2026-12-31 06:41:57.295355',NULL,'Added an account (admin), on the command line',1,'','{"texts": ["", "%(action)s, on the command line", ""], "values": {"action": {"texts": ["", "Added an account (%(role)s)", ""], "values": {"role": {"texts": ["", "admin", ""], "values": {}}}}}}',NULL);
INSERT INTO "audit" VALUES(2,'2026-12-31 06:41:58.058025',1,'Awarded 7 points',2,'Reason: “Kindness”.','{"texts": ["", "Awarded %(num)s point", "Awarded %(num)s points"], "values": {"num": 7}}','{"texts": ["", "Reason: \u201c%(reason)s\u201d.", ""], "values": {"reason": "Kindness"}}');
INSERT INTO "audit" VALUES(3,'2026-12-31 06:41:58.218181',1,'Imported the set “Rivers”',NULL,'Questions: 3.','{"texts": ["", "Imported the set \u201c%(name)s\u201d", ""], "values": {"name": "Rivers"}}','{"texts": ["", "Questions: %(count)s.", ""], "values": {"count": 3}}');
INSERT INTO "audit" VALUES(4,'2026-12-31 06:41:58.399586',1,'Opened a class room for Emerald Mine',NULL,'Players in a team: 3; Seconds to draw and guess: 600; Seconds to pick a drawer: 600; Seconds to show the answers: 1','{"texts": ["", "Opened a class room for %(game)s", ""], "values": {"game": {"texts": ["", "Emerald Mine", ""], "values": {}}}}','{"texts": ["", "%(0)s; %(1)s; %(2)s; %(3)s", ""], "values": {"0": {"texts": ["", "%(title)s: %(value)s", ""], "values": {"title": {"texts": ["", "Players in a team", ""], "values": {}}, "value": "3"}}, "1": {"texts": ["", "%(title)s: %(value)s", ""], "values": {"title": {"texts": ["", "Seconds to draw and guess", ""], "values": {}}, "value": "600"}}, "2": {"texts": ["", "%(title)s: %(value)s", ""], "values": {"title": {"texts": ["", "Seconds to pick a drawer", ""], "values": {}}, "value": "600"}}, "3": {"texts": ["", "%(title)s: %(value)s", ""], "values": {"title": {"texts": ["", "Seconds to show the answers", ""], "values": {}}, "value": "1"}}}}');
INSERT INTO "audit" VALUES(5,'2026-12-31 06:41:59.350153',1,'Opened a class room for Zibbit!',NULL,'Seconds for a story: 600; Seconds until a phrase sinks: 600','{"texts": ["", "Opened a class room for %(game)s", ""], "values": {"game": "Zibbit!"}}','{"texts": ["", "%(0)s; %(1)s", ""], "values": {"0": {"texts": ["", "%(title)s: %(value)s", ""], "values": {"title": {"texts": ["", "Seconds for a story", ""], "values": {}}, "value": "600"}}, "1": {"texts": ["", "%(title)s: %(value)s", ""], "values": {"title": {"texts": ["", "Seconds until a phrase sinks", ""], "values": {}}, "value": "600"}}}}');
INSERT INTO "audit" VALUES(6,'2026-12-31 06:41:59.767530',1,'Room DCPXGM: start',NULL,'','{"texts": ["", "Room %(code)s: %(action)s", ""], "values": {"code": "DCPXGM", "action": {"texts": ["", "%(0)s", ""], "values": {"0": {"texts": ["command", "start", ""], "values": {}}}}}}',NULL);
INSERT INTO "audit" VALUES(7,'2026-12-31 06:42:04.391922',1,'Made the class “7A”',NULL,'','{"texts": ["", "Made the class \u201c%(name)s\u201d", ""], "values": {"name": "7A"}}',NULL);
INSERT INTO "audit" VALUES(8,'2026-12-31 06:42:04.501223',1,'Added to the class “7A”',10,'','{"texts": ["", "Added to the class \u201c%(name)s\u201d", ""], "values": {"name": "7A"}}',NULL);
INSERT INTO "audit" VALUES(9,'2026-12-31 06:42:04.501244',1,'Added to the class “7A”',2,'','{"texts": ["", "Added to the class \u201c%(name)s\u201d", ""], "values": {"name": "7A"}}',NULL);
INSERT INTO "audit" VALUES(10,'2026-12-31 06:42:04.501248',1,'Added to the class “7A”',4,'','{"texts": ["", "Added to the class \u201c%(name)s\u201d", ""], "values": {"name": "7A"}}',NULL);
INSERT INTO "audit" VALUES(11,'2026-12-31 06:42:04.501251',1,'Added to the class “7A”',3,'','{"texts": ["", "Added to the class \u201c%(name)s\u201d", ""], "values": {"name": "7A"}}',NULL);
INSERT INTO "audit" VALUES(12,'2026-12-31 06:42:04.501254',1,'Added to the class “7A”',5,'','{"texts": ["", "Added to the class \u201c%(name)s\u201d", ""], "values": {"name": "7A"}}',NULL);
INSERT INTO "audit" VALUES(13,'2026-12-31 06:42:04.501256',1,'Added to the class “7A”',6,'','{"texts": ["", "Added to the class \u201c%(name)s\u201d", ""], "values": {"name": "7A"}}',NULL);
INSERT INTO "audit" VALUES(14,'2026-12-31 06:42:04.501258',1,'Added to the class “7A”',7,'','{"texts": ["", "Added to the class \u201c%(name)s\u201d", ""], "values": {"name": "7A"}}',NULL);
INSERT INTO "audit" VALUES(15,'2026-12-31 06:42:04.501261',1,'Added to the class “7A”',8,'','{"texts": ["", "Added to the class \u201c%(name)s\u201d", ""], "values": {"name": "7A"}}',NULL);
INSERT INTO "audit" VALUES(16,'2026-12-31 06:42:04.501264',1,'Added to the class “7A”',9,'','{"texts": ["", "Added to the class \u201c%(name)s\u201d", ""], "values": {"name": "7A"}}',NULL);
INSERT INTO "audit" VALUES(17,'2026-12-31 06:42:04.530589',1,'Made the set “French”',NULL,'Questions: 1.','{"texts": ["", "Made the set \u201c%(name)s\u201d", ""], "values": {"name": "French"}}','{"texts": ["", "Questions: %(count)s.", ""], "values": {"count": 1}}');
INSERT INTO "audit" VALUES(18,'2026-12-31 06:42:04.691176',1,'Gave a class practice',NULL,'Class: 7A; French; until 2026-12-31','{"texts": ["", "Gave a class practice", ""], "values": {}}','{"texts": ["", "Class: %(name)s; %(practice)s; until %(day)s", ""], "values": {"day": "2026-12-31", "practice": "French", "name": "7A"}}');
INSERT INTO "audit" VALUES(19,'2026-12-31 06:42:04.864770',1,'Opened a class room for Whack-a-mole',NULL,'Class: 7A; Set: French; Style: Type the answer; Seconds in a game: 600; Basic moles, %: 100; Helmet moles, %: 0; Red moles, %: 0; Bonus moles, %: 0; Golden moles, %: 0','{"texts": ["", "Opened a class room for %(game)s", ""], "values": {"game": {"texts": ["", "Whack-a-mole", ""], "values": {}}}}','{"texts": ["", "%(0)s; %(1)s; %(2)s; %(3)s; %(4)s; %(5)s; %(6)s; %(7)s; %(8)s", ""], "values": {"0": {"texts": ["", "Class: %(name)s", ""], "values": {"name": "7A"}}, "1": {"texts": ["", "%(title)s: %(value)s", ""], "values": {"title": {"texts": ["", "Set", ""], "values": {}}, "value": "French"}}, "2": {"texts": ["", "%(title)s: %(value)s", ""], "values": {"title": {"texts": ["", "Style", ""], "values": {}}, "value": {"texts": ["", "Type the answer", ""], "values": {}}}}, "3": {"texts": ["", "%(title)s: %(value)s", ""], "values": {"title": {"texts": ["", "Seconds in a game", ""], "values": {}}, "value": "600"}}, "4": {"texts": ["", "%(title)s: %(value)s", ""], "values": {"title": {"texts": ["", "Basic moles, %%", ""], "values": {}}, "value": "100"}}, "5": {"texts": ["", "%(title)s: %(value)s", ""], "values": {"title": {"texts": ["", "Helmet moles, %%", ""], "values": {}}, "value": "0"}}, "6": {"texts": ["", "%(title)s: %(value)s", ""], "values": {"title": {"texts": ["", "Red moles, %%", ""], "values": {}}, "value": "0"}}, "7": {"texts": ["", "%(title)s: %(value)s", ""], "values": {"title": {"texts": ["", "Bonus moles, %%", ""], "values": {}}, "value": "0"}}, "8": {"texts": ["", "%(title)s: %(value)s", ""], "values": {"title": {"texts": ["", "Golden moles, %%", ""], "values": {}}, "value": "0"}}}}');
INSERT INTO "audit" VALUES(20,'2026-12-31 06:42:04.938017',1,'Room HRTD47: start',NULL,'','{"texts": ["", "Room %(code)s: %(action)s", ""], "values": {"code": "HRTD47", "action": {"texts": ["", "%(0)s", ""], "values": {"0": {"texts": ["command", "start", ""], "values": {}}}}}}',NULL);
INSERT INTO "audit" VALUES(21,'2026-12-31 06:42:08.044398',1,'Room HRTD47: pause',NULL,'','{"texts": ["", "Room %(code)s: %(action)s", ""], "values": {"code": "HRTD47", "action": {"texts": ["", "%(0)s", ""], "values": {"0": {"texts": ["command", "pause", ""], "values": {}}}}}}',NULL);
INSERT INTO "audit" VALUES(22,'2026-12-31 06:42:08.140957',1,'Opened an event of Zibbit!',NULL,'','{"texts": ["", "Opened an event of %(game)s", ""], "values": {"game": "Zibbit!"}}','{"texts": ["", "", ""], "values": {}}');
INSERT INTO "audit" VALUES(23,'2026-12-31 06:42:08.525383',1,'Event YGPGYH: start',NULL,'','{"texts": ["", "Event %(code)s: %(action)s", ""], "values": {"code": "YGPGYH", "action": {"texts": ["command", "start", ""], "values": {}}}}',NULL);
INSERT INTO "audit" VALUES(24,'2026-12-31 06:42:08.557176',1,'Event YGPGYH: pause',NULL,'','{"texts": ["", "Event %(code)s: %(action)s", ""], "values": {"code": "YGPGYH", "action": {"texts": ["command", "pause", ""], "values": {}}}}',NULL);
INSERT INTO "audit" VALUES(25,'2026-12-31 06:42:08.717817',1,'Room V2H723: start',NULL,'','{"texts": ["", "Room %(code)s: %(action)s", ""], "values": {"code": "V2H723", "action": {"texts": ["", "%(0)s", ""], "values": {"0": {"texts": ["command", "start", ""], "values": {}}}}}}',NULL);
CREATE TABLE badges (
	player_id INTEGER NOT NULL, 
	game VARCHAR(16) NOT NULL, 
	badge_id VARCHAR(32) NOT NULL, 
	room_id INTEGER, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_badges PRIMARY KEY (player_id, game, badge_id), 
	CONSTRAINT fk_badges_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	CONSTRAINT fk_badges_room_id FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE SET NULL
);
INSERT INTO "badges" VALUES(5,'mine','quick-thinker',1,'2026-12-31 06:41:59.906715');
INSERT INTO "badges" VALUES(9,'mine','clear-artist',1,'2026-12-31 06:41:59.906715');
INSERT INTO "badges" VALUES(10,'mine','quick-thinker',1,'2026-12-31 06:41:59.906715');
INSERT INTO "badges" VALUES(9,'mine','quick-thinker',1,'2026-12-31 06:42:00.969649');
INSERT INTO "badges" VALUES(10,'mine','clear-artist',1,'2026-12-31 06:42:00.969649');
INSERT INTO "badges" VALUES(2,'mine','clear-artist',1,'2026-12-31 06:42:02.105479');
INSERT INTO "badges" VALUES(6,'mine','quick-thinker',1,'2026-12-31 06:42:02.105479');
INSERT INTO "badges" VALUES(3,'mine','quick-thinker',1,'2026-12-31 06:42:04.368729');
INSERT INTO "badges" VALUES(5,'mine','clear-artist',1,'2026-12-31 06:42:04.368729');
CREATE TABLE case_entries (
	id INTEGER NOT NULL, 
	case_id INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, 
	kind VARCHAR(16) NOT NULL, 
	author_id INTEGER, 
	text TEXT NOT NULL, 
	folded TEXT NOT NULL, 
	drawing TEXT NOT NULL, 
	topic VARCHAR(16) NOT NULL, 
	room_code VARCHAR(6) NOT NULL, 
	times INTEGER NOT NULL, 
	CONSTRAINT pk_case_entries PRIMARY KEY (id), 
	CONSTRAINT fk_case_entries_case_id FOREIGN KEY(case_id) REFERENCES cases (id) ON DELETE CASCADE, 
	CONSTRAINT fk_case_entries_author_id FOREIGN KEY(author_id) REFERENCES players (id) ON DELETE SET NULL
);
INSERT INTO "case_entries" VALUES(1,1,'2026-12-31 06:42:08.120343','concern',4,'my dad hits me','my dad hits me','','abuse','MDYW7W',1);
CREATE TABLE cases (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	created_at DATETIME NOT NULL, 
	kind VARCHAR(16) NOT NULL, 
	status VARCHAR(16) NOT NULL, 
	player_id INTEGER NOT NULL, 
	room_id INTEGER, 
	handler_id INTEGER, 
	closed_at DATETIME, 
	context_from DATETIME NOT NULL, 
	context_until DATETIME NOT NULL, 
	CONSTRAINT fk_cases_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	CONSTRAINT fk_cases_room_id FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE SET NULL, 
	CONSTRAINT fk_cases_handler_id FOREIGN KEY(handler_id) REFERENCES players (id) ON DELETE SET NULL
);
INSERT INTO "cases" VALUES(1,'2026-12-31 06:42:08.105304','concern','open',4,4,NULL,NULL,'2026-12-31 06:32:08.105304','2026-12-31 06:52:08.105304');
CREATE TABLE class_pupils (
	class_id INTEGER NOT NULL, 
	player_id INTEGER NOT NULL, 
	is_form BOOLEAN NOT NULL, 
	CONSTRAINT pk_class_pupils PRIMARY KEY (class_id, player_id), 
	CONSTRAINT fk_class_pupils_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	CONSTRAINT fk_class_pupils_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "class_pupils" VALUES(1,2,1);
INSERT INTO "class_pupils" VALUES(1,3,1);
INSERT INTO "class_pupils" VALUES(1,4,1);
INSERT INTO "class_pupils" VALUES(1,5,1);
INSERT INTO "class_pupils" VALUES(1,6,1);
INSERT INTO "class_pupils" VALUES(1,7,1);
INSERT INTO "class_pupils" VALUES(1,8,1);
INSERT INTO "class_pupils" VALUES(1,9,1);
INSERT INTO "class_pupils" VALUES(1,10,1);
CREATE TABLE class_teachers (
	class_id INTEGER NOT NULL, 
	player_id INTEGER NOT NULL, 
	since DATETIME NOT NULL, 
	CONSTRAINT pk_class_teachers PRIMARY KEY (class_id, player_id), 
	CONSTRAINT fk_class_teachers_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	CONSTRAINT fk_class_teachers_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "class_teachers" VALUES(1,1,'2026-12-31 06:42:04.390997');
CREATE TABLE classes (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	name VARCHAR(64) NOT NULL, 
	source_id VARCHAR(255), 
	CONSTRAINT uq_classes_name UNIQUE (name)
);
INSERT INTO "classes" VALUES(1,'7A',NULL);
CREATE TABLE entrants (
	id INTEGER NOT NULL, 
	event_id INTEGER NOT NULL, 
	player_id INTEGER, 
	house_id INTEGER, 
	room_id INTEGER, 
	CONSTRAINT pk_entrants PRIMARY KEY (id), 
	CONSTRAINT fk_entrants_event_id FOREIGN KEY(event_id) REFERENCES events (id) ON DELETE CASCADE, 
	CONSTRAINT fk_entrants_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE SET NULL, 
	CONSTRAINT fk_entrants_house_id FOREIGN KEY(house_id) REFERENCES houses (id) ON DELETE SET NULL, 
	CONSTRAINT fk_entrants_room_id FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE SET NULL
);
INSERT INTO "entrants" VALUES(1,1,3,1,5);
INSERT INTO "entrants" VALUES(2,1,7,1,5);
INSERT INTO "entrants" VALUES(3,1,8,2,5);
INSERT INTO "entrants" VALUES(4,1,4,2,5);
INSERT INTO "entrants" VALUES(5,1,9,3,5);
INSERT INTO "entrants" VALUES(6,1,5,3,5);
INSERT INTO "entrants" VALUES(7,1,6,0,5);
INSERT INTO "entrants" VALUES(8,1,2,0,5);
INSERT INTO "entrants" VALUES(9,1,10,0,5);
CREATE TABLE events (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	code VARCHAR(6) NOT NULL, 
	game VARCHAR(16) NOT NULL, 
	host_id INTEGER, 
	settings TEXT NOT NULL, 
	pace INTEGER NOT NULL, 
	setup JSON NOT NULL, 
	status VARCHAR(16) NOT NULL, 
	changes INTEGER NOT NULL, 
	changes_done INTEGER NOT NULL, 
	first_rooms INTEGER NOT NULL, 
	prizes JSON NOT NULL, 
	created_at DATETIME NOT NULL, 
	ended_at DATETIME, language VARCHAR(8) DEFAULT 'en' NOT NULL, 
	CONSTRAINT uq_events_code UNIQUE (code), 
	CONSTRAINT fk_events_host_id FOREIGN KEY(host_id) REFERENCES players (id) ON DELETE SET NULL
);
INSERT INTO "events" VALUES(1,'YGPGYH','zibbit',1,'{"game_seconds":120,"break_seconds":60,"opening_line":"","phrases_float":"at_once","decay_seconds":15,"votes_needed":0,"flags_needed":0,"cooldown_seconds":20,"question_set":null}',1,'{}','PAUSED',2,2,1,'[]','2026-12-31 06:42:08.140364',NULL,'en');
CREATE TABLE former_nicknames (
	id INTEGER NOT NULL, 
	player_id INTEGER NOT NULL, 
	nickname VARCHAR(32) NOT NULL, 
	folded TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_former_nicknames PRIMARY KEY (id), 
	CONSTRAINT fk_former_nicknames_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
CREATE TABLE house_totals (
	period VARCHAR(32) NOT NULL, 
	game VARCHAR(16) NOT NULL, 
	house_id INTEGER NOT NULL, 
	total INTEGER NOT NULL, 
	capped INTEGER NOT NULL, extra DOUBLE DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_house_totals PRIMARY KEY (period, game, house_id), 
	CONSTRAINT fk_house_totals_house_id FOREIGN KEY(house_id) REFERENCES houses (id)
);
INSERT INTO "house_totals" VALUES('all','award',0,7,7,0.0);
INSERT INTO "house_totals" VALUES('term 1','award',0,7,7,0.0);
INSERT INTO "house_totals" VALUES('term 1 2026-12-31','award',0,7,7,0.0);
INSERT INTO "house_totals" VALUES('week 2026-12-28','award',0,7,7,0.0);
INSERT INTO "house_totals" VALUES('all','mine',0,33,33,0.0);
INSERT INTO "house_totals" VALUES('all','mine',1,22,22,0.0);
INSERT INTO "house_totals" VALUES('all','mine',2,22,22,0.0);
INSERT INTO "house_totals" VALUES('all','mine',3,22,22,0.0);
INSERT INTO "house_totals" VALUES('term 1','mine',0,33,33,0.0);
INSERT INTO "house_totals" VALUES('term 1','mine',1,22,22,0.0);
INSERT INTO "house_totals" VALUES('term 1','mine',2,22,22,0.0);
INSERT INTO "house_totals" VALUES('term 1','mine',3,22,22,0.0);
INSERT INTO "house_totals" VALUES('term 1 2026-12-31','mine',0,33,33,0.0);
INSERT INTO "house_totals" VALUES('term 1 2026-12-31','mine',1,22,22,0.0);
INSERT INTO "house_totals" VALUES('term 1 2026-12-31','mine',2,22,22,0.0);
INSERT INTO "house_totals" VALUES('term 1 2026-12-31','mine',3,22,22,0.0);
INSERT INTO "house_totals" VALUES('week 2026-12-28','mine',0,33,33,0.0);
INSERT INTO "house_totals" VALUES('week 2026-12-28','mine',1,22,22,0.0);
INSERT INTO "house_totals" VALUES('week 2026-12-28','mine',2,22,22,0.0);
INSERT INTO "house_totals" VALUES('week 2026-12-28','mine',3,22,22,0.0);
CREATE TABLE houses (
	id INTEGER NOT NULL, 
	name VARCHAR(24) NOT NULL, former_names JSON DEFAULT '[]' NOT NULL, 
	CONSTRAINT pk_houses PRIMARY KEY (id)
);
INSERT INTO "houses" VALUES(0,'Ember','[]');
INSERT INTO "houses" VALUES(1,'Tide','[]');
INSERT INTO "houses" VALUES(2,'Grove','[]');
INSERT INTO "houses" VALUES(3,'Dawn','[]');
CREATE TABLE keepsake_players (
	player_id INTEGER NOT NULL, 
	keepsake_id INTEGER NOT NULL, 
	CONSTRAINT pk_keepsake_players PRIMARY KEY (player_id, keepsake_id), 
	CONSTRAINT fk_keepsake_players_keepsake_id FOREIGN KEY(keepsake_id) REFERENCES keepsakes (id) ON DELETE CASCADE, 
	CONSTRAINT fk_keepsake_players_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "keepsake_players" VALUES(9,1);
INSERT INTO "keepsake_players" VALUES(10,2);
INSERT INTO "keepsake_players" VALUES(2,3);
INSERT INTO "keepsake_players" VALUES(9,4);
INSERT INTO "keepsake_players" VALUES(5,5);
CREATE TABLE keepsakes (
	id INTEGER NOT NULL, 
	room_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	game VARCHAR(16) NOT NULL, 
	content TEXT NOT NULL, 
	created_at DATETIME NOT NULL, picked_at DATETIME, 
	CONSTRAINT pk_keepsakes PRIMARY KEY (id), 
	CONSTRAINT fk_keepsakes_room_id FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE, 
	CONSTRAINT uq_keepsakes_room_id_number UNIQUE (room_id, number)
);
INSERT INTO "keepsakes" VALUES(1,1,1,'mine','{"word":"lettuce","drawer":"Super Coati","marks":"bABBkBkGQEs","teams_right":2,"teams_wrong":0,"wrong_guesses":[]}','2026-12-31 06:41:59.901542',NULL);
INSERT INTO "keepsakes" VALUES(2,1,2,'mine','{"word":"karate","drawer":"Brave Waxwing","marks":"bABBkBkGQEs","teams_right":2,"teams_wrong":0,"wrong_guesses":[]}','2026-12-31 06:42:00.967275',NULL);
INSERT INTO "keepsakes" VALUES(3,1,3,'mine','{"word":"cauliflower","drawer":"Curious Skylark","marks":"bABBkBkGQEs","teams_right":2,"teams_wrong":0,"wrong_guesses":[]}','2026-12-31 06:42:02.101749',NULL);
INSERT INTO "keepsakes" VALUES(4,1,4,'mine','{"word":"scientist","drawer":"Super Coati","marks":"bABBkBkGQEs","teams_right":2,"teams_wrong":0,"wrong_guesses":[]}','2026-12-31 06:42:03.214682',NULL);
INSERT INTO "keepsakes" VALUES(5,1,5,'mine','{"word":"arrow","drawer":"Splendid Lynx","marks":"bABBkBkGQEs","teams_right":2,"teams_wrong":0,"wrong_guesses":[]}','2026-12-31 06:42:04.365902',NULL);
CREATE TABLE login_failures (
	id INTEGER NOT NULL, 
	account VARCHAR(16) NOT NULL, 
	browser VARCHAR(32) NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_login_failures PRIMARY KEY (id)
);
INSERT INTO "login_failures" VALUES(1,'6382b3cc881412b7','9762b04832736121','2026-12-31 06:41:58.334561');
CREATE TABLE players (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	username VARCHAR(64) NOT NULL, 
	nickname VARCHAR(32) NOT NULL, 
	role VARCHAR(16) NOT NULL, 
	password_hash VARCHAR(200), 
	session_key VARCHAR(16) NOT NULL, 
	house_id INTEGER, 
	created_at DATETIME NOT NULL, 
	card_hash VARCHAR(64), 
	provider_subject VARCHAR(512), 
	has_slower_pace BOOLEAN NOT NULL, 
	given_name VARCHAR(100), 
	family_name VARCHAR(100), 
	email VARCHAR(254), 
	school_id VARCHAR(64), 
	year VARCHAR(16), 
	left_at DATETIME, is_from_a_list BOOLEAN DEFAULT 0 NOT NULL, is_lead BOOLEAN DEFAULT 0 NOT NULL, look JSON DEFAULT '{}' NOT NULL, language VARCHAR(8), 
	CONSTRAINT fk_players_house_id FOREIGN KEY(house_id) REFERENCES houses (id), 
	CONSTRAINT uq_players_card_hash UNIQUE (card_hash), 
	CONSTRAINT uq_players_nickname UNIQUE (nickname), 
	CONSTRAINT uq_players_provider_subject UNIQUE (provider_subject), 
	CONSTRAINT uq_players_username UNIQUE (username)
);
INSERT INTO "players" VALUES(1,'admin1','Mystic Barracuda','ADMIN','$argon2id$v=19$m=19456,t=2,p=1$Iw7E5BFeNegO7T/qPc4Gbg$Ej+i5sxKiueBFpBNhPvQKO3L1/32yh7+YTdMC02Qi28','6aa6d8d93e2a06fa',NULL,'2026-12-31 06:41:57.292380',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'{}',NULL);
INSERT INTO "players" VALUES(2,'pupil2','Curious Skylark','PUPIL','$argon2id$v=19$m=19456,t=2,p=1$2SeDBRAErS/+y9bWLFgMoA$ArvEkoAVXFZO+73/9CO60RRx+aU5WHl2jKPQsK5zhrs','4d0db496f1d8b4a8',0,'2026-12-31 06:41:57.802598',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'{"hat": "party-hat"}',NULL);
INSERT INTO "players" VALUES(3,'pupil4','Cheery Eland','PUPIL','$argon2id$v=19$m=19456,t=2,p=1$iFEJzhgg4MHXe3nTbOTq6g$MYy3viMGp5VELjKKCMLQ+jVWUa1PvC2LfnFFECp/eSQ','fe8b5f2dcbcfb219',1,'2026-12-31 06:41:57.814957',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'{}',NULL);
INSERT INTO "players" VALUES(4,'pupil3','Sporty Pangolin','PUPIL','$argon2id$v=19$m=19456,t=2,p=1$K5lb0usRwvhuvMf3sAidMw$hbNKDI5JAbf9ur0qx4PA7CYc+yW3tmKSpW2TPJFkAZY','ca917dc56f0e99af',2,'2026-12-31 06:41:57.881401',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'{}',NULL);
INSERT INTO "players" VALUES(5,'pupil5','Splendid Lynx','PUPIL','$argon2id$v=19$m=19456,t=2,p=1$B8pYyOYY/xEgiyom4u+TxA$Z1TKjqeM6UMJCLmw4dm4BL3khteBwRoUHp2NANt4Dcs','79befdbdf087d939',3,'2026-12-31 06:41:57.897461',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'{}',NULL);
INSERT INTO "players" VALUES(6,'pupil6','Swift Linnet','PUPIL','$argon2id$v=19$m=19456,t=2,p=1$9delaNlKTCwow+/VVJvU3Q$yvWB1QOxW0l3AOQCYtPyBYszlj5nJ4Qix0wWa8vmRHE','fc2567a8cc72c636',0,'2026-12-31 06:41:57.908728',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'{}',NULL);
INSERT INTO "players" VALUES(7,'pupil7','Loyal Dunnart','PUPIL','$argon2id$v=19$m=19456,t=2,p=1$a4hzZDSOKbD/1pINqrXctg$1Sk3Q0TXxE6iRulRXSJmolHxhwiJQT2gVkASWyaPhDc','0b9b2d84d15be9ed',1,'2026-12-31 06:41:57.945551',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'{}',NULL);
INSERT INTO "players" VALUES(8,'pupil8','Sunny Antelope','PUPIL','$argon2id$v=19$m=19456,t=2,p=1$jJKCD8BC+7TbOrLwYCCc8Q$OllFbT6mG/yBRKbcAF4Bgu3LIRD/T4oXN3+q0HVWKdY','01b7f41495fa9d4c',2,'2026-12-31 06:41:57.971141',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'{}',NULL);
INSERT INTO "players" VALUES(9,'pupil9','Super Coati','PUPIL','$argon2id$v=19$m=19456,t=2,p=1$4gU9EYZCd2lRjMbk/5afhg$sJJdRaJ3N2zd0xeQ6TxxxP4wx1QOlCCI9zJ8N0e1mK4','2073b46297e3d1cf',3,'2026-12-31 06:41:58.000979',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'{}',NULL);
INSERT INTO "players" VALUES(10,'pupil10','Brave Waxwing','PUPIL','$argon2id$v=19$m=19456,t=2,p=1$pX0IuiYfgyE2qLSfrna6Ww$7cJfEAKJ9alB1e+NpNa7gson/YEz/T8T62VYILCpDjQ','c3b1b20f24a234ad',0,'2026-12-31 06:41:58.023893',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'{}',NULL);
CREATE TABLE points (
	id INTEGER NOT NULL, 
	player_id INTEGER, 
	house_id INTEGER, 
	game VARCHAR(16) NOT NULL, 
	amount INTEGER NOT NULL, 
	room_id INTEGER, 
	cause VARCHAR(200) NOT NULL, 
	reason VARCHAR(200) NOT NULL, 
	voids_id INTEGER, 
	day DATE NOT NULL, 
	term_id INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, daily_cap INTEGER, staff_id INTEGER CONSTRAINT fk_points_staff_id REFERENCES players (id) ON DELETE SET NULL, worth DOUBLE DEFAULT '1' NOT NULL, 
	CONSTRAINT pk_points PRIMARY KEY (id), 
	CONSTRAINT fk_points_house_id FOREIGN KEY(house_id) REFERENCES houses (id), 
	CONSTRAINT fk_points_player_id FOREIGN KEY(player_id) REFERENCES players (id), 
	CONSTRAINT fk_points_room_id FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE SET NULL, 
	CONSTRAINT fk_points_term_id FOREIGN KEY(term_id) REFERENCES terms (id), 
	CONSTRAINT fk_points_voids_id FOREIGN KEY(voids_id) REFERENCES points (id), 
	CONSTRAINT uq_points_cause UNIQUE (cause)
);
INSERT INTO "points" VALUES(1,2,0,'award',7,NULL,'award 295da14e886ea298','Kindness',NULL,'2026-12-31',1,'2026-12-31 06:41:58.049148',2147483647,NULL,1.0);
INSERT INTO "points" VALUES(2,10,0,'mine',11,1,'room 1, player 10, team 1 level 1','',NULL,'2026-12-31',1,'2026-12-31 06:42:03.216864',150,NULL,1.0);
INSERT INTO "points" VALUES(3,3,1,'mine',11,1,'room 1, player 3, team 1 level 1','',NULL,'2026-12-31',1,'2026-12-31 06:42:03.216864',150,NULL,1.0);
INSERT INTO "points" VALUES(4,7,1,'mine',11,1,'room 1, player 7, team 1 level 1','',NULL,'2026-12-31',1,'2026-12-31 06:42:03.216864',150,NULL,1.0);
INSERT INTO "points" VALUES(5,9,3,'mine',11,1,'room 1, player 9, team 2 level 1','',NULL,'2026-12-31',1,'2026-12-31 06:42:03.216864',150,NULL,1.0);
INSERT INTO "points" VALUES(6,6,0,'mine',11,1,'room 1, player 6, team 2 level 1','',NULL,'2026-12-31',1,'2026-12-31 06:42:03.216864',150,NULL,1.0);
INSERT INTO "points" VALUES(7,8,2,'mine',11,1,'room 1, player 8, team 2 level 1','',NULL,'2026-12-31',1,'2026-12-31 06:42:03.216864',150,NULL,1.0);
INSERT INTO "points" VALUES(8,2,0,'mine',11,1,'room 1, player 2, team 3 level 1','',NULL,'2026-12-31',1,'2026-12-31 06:42:03.216864',150,NULL,1.0);
INSERT INTO "points" VALUES(9,5,3,'mine',11,1,'room 1, player 5, team 3 level 1','',NULL,'2026-12-31',1,'2026-12-31 06:42:03.216864',150,NULL,1.0);
INSERT INTO "points" VALUES(10,4,2,'mine',11,1,'room 1, player 4, team 3 level 1','',NULL,'2026-12-31',1,'2026-12-31 06:42:03.216864',150,NULL,1.0);
CREATE TABLE purchases (
	player_id INTEGER NOT NULL, 
	item_id VARCHAR(32) NOT NULL, 
	price INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_purchases PRIMARY KEY (player_id, item_id), 
	CONSTRAINT fk_purchases_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "purchases" VALUES(2,'party-hat',1,'2026-12-31 06:42:04.784591');
CREATE TABLE question_sets (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	name VARCHAR(60) NOT NULL, 
	owner_id INTEGER, 
	is_shared BOOLEAN NOT NULL, 
	accents_matter BOOLEAN NOT NULL, 
	size INTEGER NOT NULL, 
	questions JSON NOT NULL, 
	updated_at DATETIME NOT NULL, 
	CONSTRAINT uq_question_sets_name UNIQUE (name), 
	CONSTRAINT fk_question_sets_owner_id FOREIGN KEY(owner_id) REFERENCES players (id) ON DELETE SET NULL
);
INSERT INTO "question_sets" VALUES(1,'French: everyday things',NULL,1,0,24,'[{"prompt": "the apple", "answers": ["la pomme"], "wrong": []}, {"prompt": "the house", "answers": ["la maison"], "wrong": []}, {"prompt": "the cat", "answers": ["le chat"], "wrong": []}, {"prompt": "the dog", "answers": ["le chien"], "wrong": []}, {"prompt": "the book", "answers": ["le livre"], "wrong": []}, {"prompt": "the car", "answers": ["la voiture"], "wrong": []}, {"prompt": "the tree", "answers": ["l''arbre"], "wrong": []}, {"prompt": "the sun", "answers": ["le soleil"], "wrong": []}, {"prompt": "the moon", "answers": ["la lune"], "wrong": []}, {"prompt": "the flower", "answers": ["la fleur"], "wrong": []}, {"prompt": "the fish", "answers": ["le poisson"], "wrong": []}, {"prompt": "the chair", "answers": ["la chaise"], "wrong": []}, {"prompt": "the door", "answers": ["la porte"], "wrong": []}, {"prompt": "the window", "answers": ["la fen\u00eatre"], "wrong": []}, {"prompt": "the bed", "answers": ["le lit"], "wrong": []}, {"prompt": "the boat", "answers": ["le bateau"], "wrong": []}, {"prompt": "the bicycle", "answers": ["le v\u00e9lo", "la bicyclette"], "wrong": []}, {"prompt": "the key", "answers": ["la cl\u00e9", "la clef"], "wrong": []}, {"prompt": "the hat", "answers": ["le chapeau"], "wrong": []}, {"prompt": "the cheese", "answers": ["le fromage"], "wrong": []}, {"prompt": "the snow", "answers": ["la neige"], "wrong": []}, {"prompt": "the bird", "answers": ["l''oiseau"], "wrong": []}, {"prompt": "the hand", "answers": ["la main"], "wrong": []}, {"prompt": "the cake", "answers": ["le g\u00e2teau"], "wrong": []}]','2026-12-31 06:41:56.117007');
INSERT INTO "question_sets" VALUES(2,'Spanish: everyday things',NULL,1,0,24,'[{"prompt": "the apple", "answers": ["la manzana"], "wrong": []}, {"prompt": "the house", "answers": ["la casa"], "wrong": []}, {"prompt": "the cat", "answers": ["el gato"], "wrong": []}, {"prompt": "the dog", "answers": ["el perro"], "wrong": []}, {"prompt": "the book", "answers": ["el libro"], "wrong": []}, {"prompt": "the car", "answers": ["el coche", "el carro", "el auto"], "wrong": []}, {"prompt": "the tree", "answers": ["el \u00e1rbol"], "wrong": []}, {"prompt": "the sun", "answers": ["el sol"], "wrong": []}, {"prompt": "the moon", "answers": ["la luna"], "wrong": []}, {"prompt": "the flower", "answers": ["la flor"], "wrong": []}, {"prompt": "the fish", "answers": ["el pez", "el pescado"], "wrong": []}, {"prompt": "the chair", "answers": ["la silla"], "wrong": []}, {"prompt": "the door", "answers": ["la puerta"], "wrong": []}, {"prompt": "the window", "answers": ["la ventana"], "wrong": []}, {"prompt": "the bed", "answers": ["la cama"], "wrong": []}, {"prompt": "the boat", "answers": ["el barco", "el bote", "la barca"], "wrong": []}, {"prompt": "the bicycle", "answers": ["la bicicleta", "la bici"], "wrong": []}, {"prompt": "the key", "answers": ["la llave"], "wrong": []}, {"prompt": "the hat", "answers": ["el sombrero"], "wrong": []}, {"prompt": "the cheese", "answers": ["el queso"], "wrong": []}, {"prompt": "the snow", "answers": ["la nieve"], "wrong": []}, {"prompt": "the bird", "answers": ["el p\u00e1jaro", "el ave"], "wrong": []}, {"prompt": "the hand", "answers": ["la mano"], "wrong": []}, {"prompt": "the shoe", "answers": ["el zapato"], "wrong": []}]','2026-12-31 06:41:56.117007');
INSERT INTO "question_sets" VALUES(3,'Capital cities',NULL,1,0,30,'[{"prompt": "France", "answers": ["Paris"], "wrong": []}, {"prompt": "Spain", "answers": ["Madrid"], "wrong": []}, {"prompt": "Italy", "answers": ["Rome"], "wrong": []}, {"prompt": "Germany", "answers": ["Berlin"], "wrong": []}, {"prompt": "Portugal", "answers": ["Lisbon"], "wrong": []}, {"prompt": "Ireland", "answers": ["Dublin"], "wrong": []}, {"prompt": "Scotland", "answers": ["Edinburgh"], "wrong": []}, {"prompt": "Wales", "answers": ["Cardiff"], "wrong": []}, {"prompt": "Norway", "answers": ["Oslo"], "wrong": []}, {"prompt": "Sweden", "answers": ["Stockholm"], "wrong": []}, {"prompt": "Poland", "answers": ["Warsaw"], "wrong": []}, {"prompt": "Greece", "answers": ["Athens"], "wrong": []}, {"prompt": "Austria", "answers": ["Vienna"], "wrong": []}, {"prompt": "Egypt", "answers": ["Cairo"], "wrong": []}, {"prompt": "Kenya", "answers": ["Nairobi"], "wrong": []}, {"prompt": "Nigeria", "answers": ["Abuja"], "wrong": []}, {"prompt": "Ghana", "answers": ["Accra"], "wrong": []}, {"prompt": "Morocco", "answers": ["Rabat"], "wrong": []}, {"prompt": "Japan", "answers": ["Tokyo"], "wrong": []}, {"prompt": "China", "answers": ["Beijing"], "wrong": []}, {"prompt": "India", "answers": ["New Delhi"], "wrong": []}, {"prompt": "Pakistan", "answers": ["Islamabad"], "wrong": []}, {"prompt": "Thailand", "answers": ["Bangkok"], "wrong": []}, {"prompt": "Australia", "answers": ["Canberra"], "wrong": []}, {"prompt": "New Zealand", "answers": ["Wellington"], "wrong": []}, {"prompt": "Canada", "answers": ["Ottawa"], "wrong": []}, {"prompt": "Brazil", "answers": ["Bras\u00edlia"], "wrong": []}, {"prompt": "Peru", "answers": ["Lima"], "wrong": []}, {"prompt": "Argentina", "answers": ["Buenos Aires"], "wrong": []}, {"prompt": "Jamaica", "answers": ["Kingston"], "wrong": []}]','2026-12-31 06:41:56.117007');
INSERT INTO "question_sets" VALUES(4,'Science quiz',NULL,1,0,18,'[{"prompt": "Which planet is nearest the Sun?", "answers": ["Mercury"], "wrong": ["Venus", "Mars", "Earth"]}, {"prompt": "Which planet is the largest?", "answers": ["Jupiter"], "wrong": ["Saturn", "Neptune", "Earth"]}, {"prompt": "Which organ pumps blood round the body?", "answers": ["heart"], "wrong": ["liver", "brain", "stomach"]}, {"prompt": "Which bones make a cage round the lungs?", "answers": ["ribs", "rib cage"], "wrong": ["skull", "hips", "kneecaps"]}, {"prompt": "Which gas in the air do our bodies need?", "answers": ["oxygen"], "wrong": ["helium", "nitrogen", "argon"]}, {"prompt": "Which gas do plants use to make food?", "answers": ["carbon dioxide", "CO2"], "wrong": ["oxygen", "hydrogen", "helium"]}, {"prompt": "Which part of a plant takes in water from soil?", "answers": ["roots", "root"], "wrong": ["petals", "leaves", "seeds"]}, {"prompt": "Which force pulls a dropped ball down?", "answers": ["gravity"], "wrong": ["friction", "magnetism", "upthrust"]}, {"prompt": "Which force slows a box sliding on a floor?", "answers": ["friction"], "wrong": ["gravity", "magnetism", "upthrust"]}, {"prompt": "What is it called when a puddle dries up?", "answers": ["evaporation"], "wrong": ["melting", "freezing", "condensation"]}, {"prompt": "What is it called when a solid turns to liquid?", "answers": ["melting"], "wrong": ["boiling", "freezing", "rusting"]}, {"prompt": "At how many \u00b0C does pure water freeze?", "answers": ["0", "zero"], "wrong": ["10", "32", "100"]}, {"prompt": "How many legs has an insect?", "answers": ["6", "six"], "wrong": ["4", "8", "10"]}, {"prompt": "What is an animal that eats only plants?", "answers": ["herbivore"], "wrong": ["carnivore", "omnivore", "predator"]}, {"prompt": "Which animal group are frogs in?", "answers": ["amphibians", "amphibian"], "wrong": ["reptiles", "fish", "mammals"]}, {"prompt": "What does a fish breathe with?", "answers": ["gills"], "wrong": ["lungs", "fins", "scales"]}, {"prompt": "Which metal is steel mostly made of?", "answers": ["iron"], "wrong": ["copper", "tin", "lead"]}, {"prompt": "Which star is nearest to Earth?", "answers": ["the Sun"], "wrong": ["Sirius", "the Pole Star", "Vega"]}]','2026-12-31 06:41:56.117007');
INSERT INTO "question_sets" VALUES(5,'Spellings to draw',NULL,1,0,24,'[{"prompt": null, "answers": ["island"], "wrong": []}, {"prompt": null, "answers": ["castle"], "wrong": []}, {"prompt": null, "answers": ["knife"], "wrong": []}, {"prompt": null, "answers": ["ghost"], "wrong": []}, {"prompt": null, "answers": ["bicycle"], "wrong": []}, {"prompt": null, "answers": ["scissors"], "wrong": []}, {"prompt": null, "answers": ["giraffe"], "wrong": []}, {"prompt": null, "answers": ["pyramid"], "wrong": []}, {"prompt": null, "answers": ["anchor"], "wrong": []}, {"prompt": null, "answers": ["thumb"], "wrong": []}, {"prompt": null, "answers": ["whistle"], "wrong": []}, {"prompt": null, "answers": ["guitar"], "wrong": []}, {"prompt": null, "answers": ["mountain"], "wrong": []}, {"prompt": null, "answers": ["calendar"], "wrong": []}, {"prompt": null, "answers": ["lightning"], "wrong": []}, {"prompt": null, "answers": ["sandwich"], "wrong": []}, {"prompt": null, "answers": ["umbrella"], "wrong": []}, {"prompt": null, "answers": ["elephant"], "wrong": []}, {"prompt": null, "answers": ["dinosaur"], "wrong": []}, {"prompt": null, "answers": ["bridge"], "wrong": []}, {"prompt": null, "answers": ["comb"], "wrong": []}, {"prompt": null, "answers": ["parachute"], "wrong": []}, {"prompt": null, "answers": ["skeleton"], "wrong": []}, {"prompt": null, "answers": ["volcano"], "wrong": []}]','2026-12-31 06:41:56.117007');
INSERT INTO "question_sets" VALUES(6,'Fractions to decimals',NULL,1,0,20,'[{"prompt": "1/2", "answers": ["0.5"], "wrong": []}, {"prompt": "1/4", "answers": ["0.25"], "wrong": []}, {"prompt": "3/4", "answers": ["0.75"], "wrong": []}, {"prompt": "1/5", "answers": ["0.2"], "wrong": []}, {"prompt": "2/5", "answers": ["0.4"], "wrong": []}, {"prompt": "3/5", "answers": ["0.6"], "wrong": []}, {"prompt": "4/5", "answers": ["0.8"], "wrong": []}, {"prompt": "1/10", "answers": ["0.1"], "wrong": []}, {"prompt": "3/10", "answers": ["0.3"], "wrong": []}, {"prompt": "7/10", "answers": ["0.7"], "wrong": []}, {"prompt": "9/10", "answers": ["0.9"], "wrong": []}, {"prompt": "1/8", "answers": ["0.125"], "wrong": []}, {"prompt": "3/8", "answers": ["0.375"], "wrong": []}, {"prompt": "5/8", "answers": ["0.625"], "wrong": []}, {"prompt": "7/8", "answers": ["0.875"], "wrong": []}, {"prompt": "1/20", "answers": ["0.05"], "wrong": []}, {"prompt": "1/25", "answers": ["0.04"], "wrong": []}, {"prompt": "1/50", "answers": ["0.02"], "wrong": []}, {"prompt": "1/100", "answers": ["0.01"], "wrong": []}, {"prompt": "3/2", "answers": ["1.5"], "wrong": []}]','2026-12-31 06:41:56.117007');
INSERT INTO "question_sets" VALUES(7,'Rivers',NULL,1,0,3,'[{"prompt": null, "answers": ["delta"], "wrong": []}, {"prompt": null, "answers": ["bank"], "wrong": []}, {"prompt": null, "answers": ["source", "spring"], "wrong": []}]','2026-12-31 06:41:58.217092');
INSERT INTO "question_sets" VALUES(8,'French',1,0,0,1,'[{"prompt": "snow", "answers": ["neige"], "wrong": []}]','2026-12-31 06:42:04.529911');
CREATE TABLE rankings (
	period VARCHAR(32) NOT NULL, 
	game VARCHAR(16) NOT NULL, 
	player_id INTEGER NOT NULL, 
	total INTEGER NOT NULL, 
	capped INTEGER NOT NULL, extra DOUBLE DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_rankings PRIMARY KEY (period, game, player_id), 
	CONSTRAINT fk_rankings_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "rankings" VALUES('all','award',2,7,7,0.0);
INSERT INTO "rankings" VALUES('day 2026-12-31','award',2,7,7,0.0);
INSERT INTO "rankings" VALUES('term 1','award',2,7,7,0.0);
INSERT INTO "rankings" VALUES('week 2026-12-28','award',2,7,7,0.0);
INSERT INTO "rankings" VALUES('all','mine',2,11,11,0.0);
INSERT INTO "rankings" VALUES('all','mine',3,11,11,0.0);
INSERT INTO "rankings" VALUES('all','mine',4,11,11,0.0);
INSERT INTO "rankings" VALUES('all','mine',5,11,11,0.0);
INSERT INTO "rankings" VALUES('all','mine',6,11,11,0.0);
INSERT INTO "rankings" VALUES('all','mine',7,11,11,0.0);
INSERT INTO "rankings" VALUES('all','mine',8,11,11,0.0);
INSERT INTO "rankings" VALUES('all','mine',9,11,11,0.0);
INSERT INTO "rankings" VALUES('all','mine',10,11,11,0.0);
INSERT INTO "rankings" VALUES('day 2026-12-31','mine',2,11,11,0.0);
INSERT INTO "rankings" VALUES('day 2026-12-31','mine',3,11,11,0.0);
INSERT INTO "rankings" VALUES('day 2026-12-31','mine',4,11,11,0.0);
INSERT INTO "rankings" VALUES('day 2026-12-31','mine',5,11,11,0.0);
INSERT INTO "rankings" VALUES('day 2026-12-31','mine',6,11,11,0.0);
INSERT INTO "rankings" VALUES('day 2026-12-31','mine',7,11,11,0.0);
INSERT INTO "rankings" VALUES('day 2026-12-31','mine',8,11,11,0.0);
INSERT INTO "rankings" VALUES('day 2026-12-31','mine',9,11,11,0.0);
INSERT INTO "rankings" VALUES('day 2026-12-31','mine',10,11,11,0.0);
INSERT INTO "rankings" VALUES('term 1','mine',2,11,11,0.0);
INSERT INTO "rankings" VALUES('term 1','mine',3,11,11,0.0);
INSERT INTO "rankings" VALUES('term 1','mine',4,11,11,0.0);
INSERT INTO "rankings" VALUES('term 1','mine',5,11,11,0.0);
INSERT INTO "rankings" VALUES('term 1','mine',6,11,11,0.0);
INSERT INTO "rankings" VALUES('term 1','mine',7,11,11,0.0);
INSERT INTO "rankings" VALUES('term 1','mine',8,11,11,0.0);
INSERT INTO "rankings" VALUES('term 1','mine',9,11,11,0.0);
INSERT INTO "rankings" VALUES('term 1','mine',10,11,11,0.0);
INSERT INTO "rankings" VALUES('week 2026-12-28','mine',2,11,11,0.0);
INSERT INTO "rankings" VALUES('week 2026-12-28','mine',3,11,11,0.0);
INSERT INTO "rankings" VALUES('week 2026-12-28','mine',4,11,11,0.0);
INSERT INTO "rankings" VALUES('week 2026-12-28','mine',5,11,11,0.0);
INSERT INTO "rankings" VALUES('week 2026-12-28','mine',6,11,11,0.0);
INSERT INTO "rankings" VALUES('week 2026-12-28','mine',7,11,11,0.0);
INSERT INTO "rankings" VALUES('week 2026-12-28','mine',8,11,11,0.0);
INSERT INTO "rankings" VALUES('week 2026-12-28','mine',9,11,11,0.0);
INSERT INTO "rankings" VALUES('week 2026-12-28','mine',10,11,11,0.0);
CREATE TABLE remarks (
	id INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, 
	room_id INTEGER NOT NULL, 
	kind VARCHAR(16) NOT NULL, 
	player_id INTEGER NOT NULL, 
	text TEXT NOT NULL, 
	drawing TEXT NOT NULL, 
	reporter_id INTEGER, folded TEXT DEFAULT '' NOT NULL, times INTEGER DEFAULT '1' NOT NULL, seen_by TEXT DEFAULT '' NOT NULL, 
	CONSTRAINT pk_remarks PRIMARY KEY (id), 
	CONSTRAINT fk_remarks_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	CONSTRAINT fk_remarks_reporter_id FOREIGN KEY(reporter_id) REFERENCES players (id) ON DELETE SET NULL, 
	CONSTRAINT fk_remarks_room_id FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE
);
INSERT INTO "remarks" VALUES(1,'2026-12-31 06:41:59.885248',1,'guessed',10,'lettuce','',NULL,'lettuce',1,'<10><3><7>');
INSERT INTO "remarks" VALUES(2,'2026-12-31 06:41:59.888602',1,'guessed',5,'lettuce','',NULL,'lettuce',1,'<2><5><4>');
INSERT INTO "remarks" VALUES(3,'2026-12-31 06:42:00.963120',1,'guessed',9,'karate','',NULL,'karate',1,'<9><6><8>');
INSERT INTO "remarks" VALUES(4,'2026-12-31 06:42:00.964154',1,'guessed',5,'karate','',NULL,'karate',1,'<2><5><4>');
INSERT INTO "remarks" VALUES(5,'2026-12-31 06:42:02.096493',1,'guessed',10,'cauliflower','',NULL,'cauliflower',1,'<10><3><7>');
INSERT INTO "remarks" VALUES(6,'2026-12-31 06:42:02.098678',1,'guessed',6,'cauliflower','',NULL,'cauliflower',1,'<9><6><8>');
INSERT INTO "remarks" VALUES(7,'2026-12-31 06:42:03.208604',1,'guessed',10,'scientist','',NULL,'scientist',1,'<10><3><7>');
INSERT INTO "remarks" VALUES(8,'2026-12-31 06:42:03.209940',1,'guessed',5,'scientist','',NULL,'scientist',1,'<2><5><4>');
INSERT INTO "remarks" VALUES(9,'2026-12-31 06:42:04.359332',1,'guessed',3,'arrow','',NULL,'arrow',1,'<10><3><7>');
INSERT INTO "remarks" VALUES(10,'2026-12-31 06:42:04.361299',1,'guessed',6,'arrow','',NULL,'arrow',1,'<9><6><8>');
INSERT INTO "remarks" VALUES(11,'2026-12-31 06:42:08.696991',1,'said',9,'is it a kite','',NULL,'is it a kite',1,'<9><6><8>');
INSERT INTO "remarks" VALUES(12,'2026-12-31 06:42:08.708746',1,'guessed',9,'golf','',NULL,'golf',1,'<9><6><8>');
INSERT INTO "remarks" VALUES(13,'2026-12-31 06:42:08.727187',2,'said',2,'Once upon a frog','',NULL,'once upon a frog',1,'');
INSERT INTO "remarks" VALUES(14,'2026-12-31 06:42:08.785020',2,'said',4,'there was','',NULL,'there was',1,'');
CREATE TABLE rooms (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	code VARCHAR(6) NOT NULL, 
	game VARCHAR(16) NOT NULL, 
	kind VARCHAR(16) NOT NULL, 
	host_id INTEGER, 
	sole_key VARCHAR(48), 
	is_listed BOOLEAN NOT NULL, 
	created_at DATETIME NOT NULL, 
	active_at DATETIME NOT NULL, 
	ended_at DATETIME, 
	epoch INTEGER NOT NULL, 
	owner VARCHAR(16), 
	leased_until DOUBLE NOT NULL, 
	players INTEGER NOT NULL, 
	room_time DOUBLE NOT NULL, 
	snapshot TEXT NOT NULL, setup JSON DEFAULT '{}' NOT NULL, class_id INTEGER CONSTRAINT fk_rooms_class_id REFERENCES classes (id) ON DELETE SET NULL, assignment_id INTEGER CONSTRAINT fk_rooms_assignment_id REFERENCES assignments (id) ON DELETE SET NULL, event_id INTEGER CONSTRAINT fk_rooms_event_id REFERENCES events (id) ON DELETE SET NULL, language VARCHAR(8) DEFAULT 'en' NOT NULL, 
	CONSTRAINT fk_rooms_host_id FOREIGN KEY(host_id) REFERENCES players (id) ON DELETE SET NULL, 
	CONSTRAINT uq_rooms_code UNIQUE (code), 
	CONSTRAINT uq_rooms_sole_key UNIQUE (sole_key)
);
INSERT INTO "rooms" VALUES(1,'DCPXGM','mine','CLASS',1,NULL,0,'2026-12-31 06:41:58.398814','2026-12-31 06:42:08.947107',NULL,1,'360cfe13c41ec19b',0.0,9,1.05219617660004587382e+01,'{"version":1,"state_version":2,"room":{"occasion":"class","bot_seed":"5706","door":{"is_locked":false,"allows_guests":false,"has_had_guests":false,"wants_listing":false,"watchers":"anyone"},"is_paused":false,"people":{"2":{"id":2,"nickname":"Curious Skylark","is_staff":false,"is_guest":false,"is_muted":false,"private_names":[],"house":[0,"Ember"],"is_slower":false,"look":{}},"4":{"id":4,"nickname":"Sporty Pangolin","is_staff":false,"is_guest":false,"is_muted":false,"private_names":[],"house":[2,"Grove"],"is_slower":false,"look":{}},"3":{"id":3,"nickname":"Cheery Eland","is_staff":false,"is_guest":false,"is_muted":false,"private_names":[],"house":[1,"Tide"],"is_slower":false,"look":{}},"5":{"id":5,"nickname":"Splendid Lynx","is_staff":false,"is_guest":false,"is_muted":false,"private_names":[],"house":[3,"Dawn"],"is_slower":false,"look":{}},"6":{"id":6,"nickname":"Swift Linnet","is_staff":false,"is_guest":false,"is_muted":false,"private_names":[],"house":[0,"Ember"],"is_slower":false,"look":{}},"7":{"id":7,"nickname":"Loyal Dunnart","is_staff":false,"is_guest":false,"is_muted":false,"private_names":[],"house":[1,"Tide"],"is_slower":false,"look":{}},"8":{"id":8,"nickname":"Sunny Antelope","is_staff":false,"is_guest":false,"is_muted":false,"private_names":[],"house":[2,"Grove"],"is_slower":false,"look":{}},"9":{"id":9,"nickname":"Super Coati","is_staff":false,"is_guest":false,"is_muted":false,"private_names":[],"house":[3,"Dawn"],"is_slower":false,"look":{}},"10":{"id":10,"nickname":"Brave Waxwing","is_staff":false,"is_guest":false,"is_muted":false,"private_names":[],"house":[0,"Ember"],"is_slower":false,"look":{}}},"muted_ids":[],"muted_until":{},"strikes":{},"barred":{},"readmitted_ids":[],"incidents":[],"incident_count":0,"bots_made":0,"bot_pace":1.0,"is_of_an_event":false,"host_id":null,"absent_since":{},"is_gathering":false},"state":{"settings":{"team_size":3,"draw_seconds":600.0,"words":"all","spectator_chat":"live","election_seconds":600.0,"reveal_seconds":1.0,"category_percent":50,"disconnect_seconds":90.0,"seat_seconds":900.0,"last_call_seconds":0.0,"teams":"mixed","question_set":null},"dice":{"seed":1847748726835599987,"rolls":15},"occasion":"class","phase":"drawing","phase_began_at":10.241517516002205,"phase_ends_at":610.2415175160022,"players":{"2":{"id":2,"nickname":"Curious Skylark","away_since":0.04832184800034156,"presence":"here","team_id":3,"planned_team":null,"times_drawn":1,"barred_through_round":5,"forfeited_level":null,"owed":{},"was_cut_off":false,"banked":11,"reports_made":0,"look":{},"house":[0,"Ember"]},"4":{"id":4,"nickname":"Sporty Pangolin","away_since":0.3315029470031732,"presence":"here","team_id":3,"planned_team":null,"times_drawn":0,"barred_through_round":0,"forfeited_level":null,"owed":{},"was_cut_off":false,"banked":11,"reports_made":0,"look":{},"house":[2,"Grove"]},"3":{"id":3,"nickname":"Cheery Eland","away_since":0.40321420100008254,"presence":"here","team_id":1,"planned_team":null,"times_drawn":0,"barred_through_round":0,"forfeited_level":null,"owed":{},"was_cut_off":false,"banked":11,"reports_made":0,"look":{},"house":[1,"Tide"]},"5":{"id":5,"nickname":"Splendid Lynx","away_since":0.45333192399994005,"presence":"here","team_id":3,"planned_team":null,"times_drawn":1,"barred_through_round":7,"forfeited_level":null,"owed":{},"was_cut_off":false,"banked":11,"reports_made":0,"look":{},"house":[3,"Dawn"]},"6":{"id":6,"nickname":"Swift Linnet","away_since":0.5019781180017162,"presence":"here","team_id":2,"planned_team":null,"times_drawn":0,"barred_through_round":0,"forfeited_level":null,"owed":{},"was_cut_off":false,"banked":11,"reports_made":0,"look":{},"house":[0,"Ember"]},"7":{"id":7,"nickname":"Loyal Dunnart","away_since":0.5579145020019496,"presence":"here","team_id":1,"planned_team":null,"times_drawn":0,"barred_through_round":0,"forfeited_level":null,"owed":{},"was_cut_off":false,"banked":11,"reports_made":0,"look":{},"house":[1,"Tide"]},"8":{"id":8,"nickname":"Sunny Antelope","away_since":0.6151327770021453,"presence":"here","team_id":2,"planned_team":null,"times_drawn":0,"barred_through_round":0,"forfeited_level":null,"owed":{},"was_cut_off":false,"banked":11,"reports_made":0,"look":{},"house":[2,"Grove"]},"9":{"id":9,"nickname":"Super Coati","away_since":0.7167001380003057,"presence":"here","team_id":2,"planned_team":null,"times_drawn":2,"barred_through_round":6,"forfeited_level":null,"owed":{},"was_cut_off":false,"banked":11,"reports_made":0,"look":{},"house":[3,"Dawn"]},"10":{"id":10,"nickname":"Brave Waxwing","away_since":0.8192364140013524,"presence":"here","team_id":1,"planned_team":null,"times_drawn":2,"barred_through_round":8,"forfeited_level":null,"owed":{},"was_cut_off":false,"banked":11,"reports_made":0,"look":{},"house":[0,"Ember"]}},"teams":{"1":{"id":1,"slot":0,"player_ids":[10,3,7],"founders":{"10":"Brave Waxwing","3":"Cheery Eland","7":"Loyal Dunnart"},"level":2,"distance":50.0,"carried_shards":14,"banked_shards":11,"boost":1,"boost_rounds":0,"chat":[],"house":null},"2":{"id":2,"slot":1,"player_ids":[9,6,8],"founders":{"9":"Super Coati","6":"Swift Linnet","8":"Sunny Antelope"},"level":2,"distance":50.0,"carried_shards":14,"banked_shards":11,"boost":1,"boost_rounds":0,"chat":[{"id":1,"player_id":9,"nickname":"Super Coati","team_slot":1,"text":"is it a kite","to_drawers":false}],"house":null},"3":{"id":3,"slot":2,"player_ids":[2,5,4],"founders":{"2":"Curious Skylark","5":"Splendid Lynx","4":"Sporty Pangolin"},"level":2,"distance":50.0,"carried_shards":14,"banked_shards":11,"boost":1,"boost_rounds":0,"chat":[],"house":null}},"past_teams":[],"teams_formed":3,"bag":[],"round":{"number":6,"team_id":1,"team_slot":0,"word":{"text":"golf","category":"Sport","other_forms":[],"question":null,"accents_matter":false,"language":"en","thing":"golf"},"votes":{"10":10,"3":10,"7":10},"drawer_id":10,"drawer_nickname":"Brave Waxwing","category_is_shown":false,"ballots":{"2":{"locks":{"9":"golf"},"pools":{"golf":{"text":"golf","reached":[1],"typist_id":9}},"lock_count":1,"final_guess":null,"submitted_at":0}},"results":[],"void":null,"wipes":0,"reported_openings":[],"is_last_call":false,"cheers":[],"forecasts":{}},"board":{"marks":["bABAAAAZAOE"],"ink_used":2,"was_drawn_on":true},"voids_in_a_row":0,"used_words":["lettuce","karate","cauliflower","scientist","arrow","golf"],"deck":{"needs":{},"dealt":[],"again":{},"turn":0,"retried":[]},"chat":[{"id":1,"player_id":9,"nickname":"Super Coati","team_slot":1,"text":"is it a kite","to_drawers":false}],"lines_said":1,"chat_is_on":true,"reports":[],"released_chat":[],"language":"en"}}','{"team_size": "3", "draw_seconds": "600", "election_seconds": "600", "reveal_seconds": "1"}',NULL,NULL,NULL,'en');
INSERT INTO "rooms" VALUES(2,'V2H723','zibbit','CLASS',1,NULL,0,'2026-12-31 06:41:59.349605','2026-12-31 06:42:08.950964',NULL,1,'360cfe13c41ec19b',0.0,4,9.58918093299871543422e+00,'{"version":1,"state_version":2,"room":{"occasion":"class","bot_seed":"9804","door":{"is_locked":false,"allows_guests":false,"has_had_guests":false,"wants_listing":false,"watchers":"anyone"},"is_paused":false,"people":{"2":{"id":2,"nickname":"Curious Skylark","is_staff":false,"is_guest":false,"is_muted":false,"private_names":[],"house":[0,"Ember"],"is_slower":false,"look":{}},"4":{"id":4,"nickname":"Sporty Pangolin","is_staff":false,"is_guest":false,"is_muted":false,"private_names":[],"house":[2,"Grove"],"is_slower":false,"look":{}},"3":{"id":3,"nickname":"Cheery Eland","is_staff":false,"is_guest":false,"is_muted":false,"private_names":[],"house":[1,"Tide"],"is_slower":false,"look":{}},"5":{"id":5,"nickname":"Splendid Lynx","is_staff":false,"is_guest":false,"is_muted":false,"private_names":[],"house":[3,"Dawn"],"is_slower":false,"look":{}}},"muted_ids":[],"muted_until":{},"strikes":{},"barred":{},"readmitted_ids":[],"incidents":[],"incident_count":0,"bots_made":0,"bot_pace":1.0,"is_of_an_event":false,"host_id":null,"absent_since":{},"is_gathering":false},"state":{"settings":{"game_seconds":600.0,"break_seconds":60.0,"opening_line":"","phrases_float":"at_once","decay_seconds":600.0,"votes_needed":0,"flags_needed":0,"cooldown_seconds":20.0,"question_set":null},"awaits_start":false,"status":"IN_PLAY","round":1,"began_at":9.355593297997984,"players":{"2":{"id":2,"nickname":"Curious Skylark","away_since":null,"is_present":true,"points":0,"reports_made":0,"phrases_turned_down":0,"look":{}},"4":{"id":4,"nickname":"Sporty Pangolin","away_since":null,"is_present":true,"points":0,"reports_made":0,"phrases_turned_down":0,"look":{}},"3":{"id":3,"nickname":"Cheery Eland","away_since":null,"is_present":true,"points":0,"reports_made":0,"phrases_turned_down":0,"look":{}},"5":{"id":5,"nickname":"Splendid Lynx","away_since":null,"is_present":true,"points":0,"reports_made":0,"phrases_turned_down":0,"look":{}}},"took_part":[2,4,3,5],"proposals":{"6":{"id":6,"author_id":4,"phrase":"there was","pad":1,"expires_at":609.4235281869987,"still_until":0,"voter_ids":[],"cells":[24,25,26,27]}},"ripples":{"0":{"proposal_id":1,"phrase":"Once upon a frog","was_accepted":true,"until":10.894383943999856,"cells":[4,5,6,7],"design":"lily-pad"}},"cooldowns":{"onceuponafrog":29.365648768998653,"therewas":29.423528186998738},"words":[{"id":2,"text":"Once","author_id":2,"flagger_ids":[4],"falls_until":null,"line":2},{"id":3,"text":"upon","author_id":2,"flagger_ids":[],"falls_until":null,"line":2},{"id":4,"text":"a","author_id":2,"flagger_ids":[],"falls_until":null,"line":2},{"id":5,"text":"frog","author_id":2,"flagger_ids":[],"falls_until":null,"line":2}],"last_id":6,"taken_down_round":null,"held":{},"recent":[{"id":1,"author_id":2,"text":"Once upon a frog"},{"id":6,"author_id":4,"text":"there was"}],"reports":[],"dice":{"seed":9065661710618549111,"rolls":1},"deck":{"needs":{},"dealt":[],"again":{},"turn":0,"retried":[]},"challenges":[],"is_for_friends":false,"act":"result","reading_seconds":0.0,"line_votes":{},"favourite_lines":[],"favourite_votes":0,"backers":{"2":[3,4]},"word_limits":{},"language":"en"}}','{"game_seconds": "600", "decay_seconds": "600"}',NULL,NULL,NULL,'en');
INSERT INTO "rooms" VALUES(3,'HRTD47','moles','CLASS',1,NULL,0,'2026-12-31 06:42:04.864068','2026-12-31 06:42:08.043614',NULL,1,'360cfe13c41ec19b',0.0,0,3.1655040540026675444e+00,'{"version":1,"state_version":2,"room":{"occasion":"class","bot_seed":"7835","door":{"is_locked":false,"allows_guests":false,"has_had_guests":false,"wants_listing":false,"watchers":"anyone"},"is_paused":true,"people":{"2":{"id":2,"nickname":"Curious Skylark","is_staff":false,"is_guest":false,"is_muted":false,"private_names":[],"house":[0,"Ember"],"is_slower":false,"look":{"hat":"party-hat"}}},"muted_ids":[],"muted_until":{},"strikes":{},"barred":{},"readmitted_ids":[],"incidents":[],"incident_count":0,"bots_made":0,"bot_pace":1.0,"is_of_an_event":false,"host_id":null,"absent_since":{},"is_gathering":false},"state":{"settings":{"game_seconds":600.0,"miss_seconds":1.0,"basic_share":100,"helmet_share":0,"red_share":0,"bonus_share":0,"golden_share":0,"mode":"set","sums":"mixed","style":"type","minutes":5.0,"slowness":1.0,"tables":[],"only":[],"question_set":{"name":"French","questions":[["set 8","5cb238f745","snow",["neige"],[]]],"accents_matter":false,"left_out":{"count":0,"named":[]},"spare":[]}},"dice":{"seed":2687719577554682255,"rolls":1},"is_alone":false,"is_practice":false,"input":"words","letters":"","phase":"playing","began_at":3.0593194640023285,"ends_at":303.05931946400233,"players":{"2":{"id":2,"nickname":"Curious Skylark","house_id":0,"garden":{"player_id":2,"dice":{"seed":6480573552723667997,"rolls":1},"deck":{"needs":{"5cb238f745":0.15},"dealt":[],"again":{},"turn":1,"retried":[]},"slowness":1.0,"seconds":300.0,"phase":"playing","starts_at":3.0593194640023285,"ends_at":303.05931946400233,"is_loading":false,"next_spawn_at":3.5066872500006867,"moles":[{"id":139489910317578,"hole":4,"kind":"basic","shown_at":3.0593194640023285,"ducks_at":3.1566872500006866,"hits_left":0,"is_up":false,"label":null,"is_wrong":false}],"every_mole_id":[139489910317578],"score":1,"bopped":1,"misses":0,"missed_hole":null,"answered_hole":4,"mallet_busy_until":3.4066872500006866,"quick_until":0,"disabled_until":0,"last_red_at":null,"reactions":[0.097],"asking":null,"has_half_a_helmet":false,"got_away":null,"unanswered":[],"answers":[{"player_id":2,"topic":"set 8","key":"5cb238f745","label":"snow","is_right":true,"given":"","seconds":0.1,"need":0.15}],"correction":null},"is_here":false,"games":0,"won":0,"earned":0,"asked":0,"right":0,"latest":[],"look":{"hat":"party-hat"},"standing":null}},"due":{"2":3.5066872500006867},"games_finished":0,"tally":0,"house_names":{"0":"Ember"},"house_points":{},"is_for_friends":false,"language":"en"}}','{"game_seconds": "600", "basic_share": "100", "helmet_share": "0", "red_share": "0", "bonus_share": "0", "golden_share": "0", "mode": "set", "set": "French", "style": "type"}',1,NULL,NULL,'en');
INSERT INTO "rooms" VALUES(4,'MDYW7W','zibbit','FRIENDS',2,NULL,0,'2026-12-31 06:42:08.058981','2026-12-31 06:42:08.084726',NULL,1,'360cfe13c41ec19b',0.0,0,8.86490221000713063403e-01,'{"version":1,"state_version":2,"room":{"occasion":"friends","bot_seed":"7957","door":{"is_locked":false,"allows_guests":false,"has_had_guests":false,"wants_listing":false,"watchers":"anyone"},"is_paused":false,"people":{"2":{"id":2,"nickname":"Curious Skylark","is_staff":false,"is_guest":false,"is_muted":false,"private_names":[],"house":[0,"Ember"],"is_slower":false,"look":{"hat":"party-hat"}},"4":{"id":4,"nickname":"Sporty Pangolin","is_staff":false,"is_guest":false,"is_muted":false,"private_names":[],"house":[2,"Grove"],"is_slower":false,"look":{}}},"muted_ids":[],"muted_until":{},"strikes":{},"barred":{},"readmitted_ids":[],"incidents":[],"incident_count":0,"bots_made":0,"bot_pace":1.0,"is_of_an_event":false,"host_id":2,"absent_since":{},"is_gathering":true},"state":{"settings":{"game_seconds":120.0,"break_seconds":40.0,"opening_line":"","phrases_float":"at_once","decay_seconds":15.0,"votes_needed":0,"flags_needed":0,"cooldown_seconds":20.0,"question_set":null},"awaits_start":true,"status":"WAITING","round":0,"began_at":0.0,"players":{"2":{"id":2,"nickname":"Curious Skylark","away_since":0.0007288739980140235,"is_present":true,"points":0,"reports_made":0,"phrases_turned_down":0,"look":{"hat":"party-hat"}},"4":{"id":4,"nickname":"Sporty Pangolin","away_since":0.020291930999519536,"is_present":true,"points":0,"reports_made":0,"phrases_turned_down":0,"look":{}}},"took_part":[],"proposals":{},"ripples":{},"cooldowns":{},"words":[],"last_id":0,"taken_down_round":null,"held":{},"recent":[],"reports":[],"dice":{"seed":1267812936756315751,"rolls":0},"deck":{"needs":{},"dealt":[],"again":{},"turn":0,"retried":[]},"challenges":[],"is_for_friends":true,"act":"result","reading_seconds":0.0,"line_votes":{},"favourite_lines":[],"favourite_votes":0,"backers":{},"word_limits":{},"language":"en"}}','{}',NULL,NULL,NULL,'en');
INSERT INTO "rooms" VALUES(5,'Y7XCHC','zibbit','CLASS',1,NULL,0,'2026-12-31 06:42:08.521124','2026-12-31 06:42:08.560643',NULL,1,'360cfe13c41ec19b',0.0,0,2.17135349994350690394e-02,'{"version":1,"state_version":2,"room":{"occasion":"class","bot_seed":"6958","door":{"is_locked":false,"allows_guests":false,"has_had_guests":false,"wants_listing":false,"watchers":"anyone"},"is_paused":true,"people":{"3":{"id":3,"nickname":"Cheery Eland","is_staff":false,"is_guest":false,"is_muted":false,"private_names":[],"house":[1,"Tide"],"is_slower":false,"look":{}},"7":{"id":7,"nickname":"Loyal Dunnart","is_staff":false,"is_guest":false,"is_muted":false,"private_names":[],"house":[1,"Tide"],"is_slower":false,"look":{}},"8":{"id":8,"nickname":"Sunny Antelope","is_staff":false,"is_guest":false,"is_muted":false,"private_names":[],"house":[2,"Grove"],"is_slower":false,"look":{}},"4":{"id":4,"nickname":"Sporty Pangolin","is_staff":false,"is_guest":false,"is_muted":false,"private_names":[],"house":[2,"Grove"],"is_slower":false,"look":{}},"9":{"id":9,"nickname":"Super Coati","is_staff":false,"is_guest":false,"is_muted":false,"private_names":[],"house":[3,"Dawn"],"is_slower":false,"look":{}},"5":{"id":5,"nickname":"Splendid Lynx","is_staff":false,"is_guest":false,"is_muted":false,"private_names":[],"house":[3,"Dawn"],"is_slower":false,"look":{}},"6":{"id":6,"nickname":"Swift Linnet","is_staff":false,"is_guest":false,"is_muted":false,"private_names":[],"house":[0,"Ember"],"is_slower":false,"look":{}},"2":{"id":2,"nickname":"Curious Skylark","is_staff":false,"is_guest":false,"is_muted":false,"private_names":[],"house":[0,"Ember"],"is_slower":false,"look":{"hat":"party-hat"}},"10":{"id":10,"nickname":"Brave Waxwing","is_staff":false,"is_guest":false,"is_muted":false,"private_names":[],"house":[0,"Ember"],"is_slower":false,"look":{}}},"muted_ids":[],"muted_until":{},"strikes":{},"barred":{},"readmitted_ids":[],"incidents":[],"incident_count":0,"bots_made":0,"bot_pace":1.0,"is_of_an_event":true,"host_id":null,"absent_since":{},"is_gathering":false},"state":{"settings":{"game_seconds":120.0,"break_seconds":60.0,"opening_line":"","phrases_float":"at_once","decay_seconds":15.0,"votes_needed":0,"flags_needed":0,"cooldown_seconds":20.0,"question_set":null},"awaits_start":false,"status":"IN_PLAY","round":1,"began_at":0.0,"players":{"3":{"id":3,"nickname":"Cheery Eland","away_since":0.0,"is_present":true,"points":0,"reports_made":0,"phrases_turned_down":0,"look":{}},"7":{"id":7,"nickname":"Loyal Dunnart","away_since":0.0,"is_present":true,"points":0,"reports_made":0,"phrases_turned_down":0,"look":{}},"8":{"id":8,"nickname":"Sunny Antelope","away_since":0.0,"is_present":true,"points":0,"reports_made":0,"phrases_turned_down":0,"look":{}},"4":{"id":4,"nickname":"Sporty Pangolin","away_since":0.0,"is_present":true,"points":0,"reports_made":0,"phrases_turned_down":0,"look":{}},"9":{"id":9,"nickname":"Super Coati","away_since":0.0,"is_present":true,"points":0,"reports_made":0,"phrases_turned_down":0,"look":{}},"5":{"id":5,"nickname":"Splendid Lynx","away_since":0.0,"is_present":true,"points":0,"reports_made":0,"phrases_turned_down":0,"look":{}},"6":{"id":6,"nickname":"Swift Linnet","away_since":0.0,"is_present":true,"points":0,"reports_made":0,"phrases_turned_down":0,"look":{}},"2":{"id":2,"nickname":"Curious Skylark","away_since":0.0,"is_present":true,"points":0,"reports_made":0,"phrases_turned_down":0,"look":{"hat":"party-hat"}},"10":{"id":10,"nickname":"Brave Waxwing","away_since":0.0,"is_present":true,"points":0,"reports_made":0,"phrases_turned_down":0,"look":{}}},"took_part":[3,7,8,4,9,5,6,2,10],"proposals":{},"ripples":{},"cooldowns":{},"words":[],"last_id":0,"taken_down_round":null,"held":{},"recent":[],"reports":[],"dice":{"seed":7226316591038429290,"rolls":1},"deck":{"needs":{},"dealt":[],"again":{},"turn":0,"retried":[]},"challenges":[],"is_for_friends":false,"act":"result","reading_seconds":0.0,"line_votes":{},"favourite_lines":[],"favourite_votes":0,"backers":{},"word_limits":{},"language":"en"}}','{}',NULL,NULL,1,'en');
CREATE TABLE school (
	id INTEGER NOT NULL, 
	name VARCHAR(60) NOT NULL, 
	time_zone VARCHAR(64) NOT NULL, 
	signup_is_open BOOLEAN NOT NULL, 
	game_settings JSON DEFAULT '{}' NOT NULL, 
	cup_rules JSON DEFAULT '{}' NOT NULL, 
	blocked_words JSON DEFAULT '[]' NOT NULL, 
	allowed_words JSON DEFAULT '[]' NOT NULL, 
	open_days JSON DEFAULT '[0, 1, 2, 3, 4, 5, 6]' NOT NULL, 
	opens_at TIME, 
	closes_at TIME, 
	retention_days INTEGER DEFAULT '30' NOT NULL, 
	revision INTEGER DEFAULT '0' NOT NULL, trusted_time DATETIME, clock_jumped_at DATETIME, own_classes_only BOOLEAN DEFAULT 0 NOT NULL, who_to_talk_to TEXT DEFAULT '' NOT NULL, friends_rooms BOOLEAN DEFAULT 1 NOT NULL, cup_is_per_pupil BOOLEAN DEFAULT 0 NOT NULL, frozen_at DATETIME, frozen_boards JSON DEFAULT '{}' NOT NULL, language VARCHAR(8) DEFAULT 'en' NOT NULL, 
	CONSTRAINT pk_school PRIMARY KEY (id)
);
INSERT INTO "school" VALUES(1,'Our school','UTC',1,'{}','{"mine": {"weight": 8, "daily_cap": 150}, "zibbit": {"weight": 9, "daily_cap": 120, "full_room": 20}, "moles": {"weight": 0.1, "daily_cap": 1500, "answers_weight": 10}}','[]','[]','[0, 1, 2, 3, 4, 5, 6]',NULL,NULL,30,0,'2026-12-31 06:41:56.376522',NULL,0,'',1,0,NULL,'{}','en');
CREATE TABLE sent_forms (
	id INTEGER NOT NULL, 
	digest VARCHAR(64) NOT NULL, 
	created_at DATETIME NOT NULL, 
	is_answered BOOLEAN NOT NULL, 
	reply TEXT, 
	CONSTRAINT pk_sent_forms PRIMARY KEY (id), 
	CONSTRAINT uq_sent_forms_digest UNIQUE (digest)
);
CREATE TABLE sign_outs (
	id INTEGER NOT NULL, 
	session_id VARCHAR(100) NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_sign_outs PRIMARY KEY (id), 
	CONSTRAINT uq_sign_outs_session_id UNIQUE (session_id)
);
CREATE TABLE terms (
	id INTEGER NOT NULL, 
	name VARCHAR(60) NOT NULL, rolls JSON DEFAULT '{}' NOT NULL, 
	CONSTRAINT pk_terms PRIMARY KEY (id)
);
INSERT INTO "terms" VALUES(1,'First term','{}');
CREATE INDEX ix_login_failures_account ON login_failures (account);
CREATE INDEX ix_login_failures_created_at ON login_failures (created_at);
CREATE INDEX ix_players_created_at ON players (created_at);
CREATE INDEX ix_players_email ON players (email);
CREATE INDEX ix_players_house_id ON players (house_id);
CREATE INDEX ix_rankings_period_game_total ON rankings (period, game, total);
CREATE INDEX ix_rankings_player_id ON rankings (player_id);
CREATE INDEX ix_rooms_ended_at ON rooms (ended_at);
CREATE INDEX ix_rooms_host_id ON rooms (host_id);
CREATE INDEX ix_rooms_owner ON rooms (owner);
CREATE INDEX ix_attendance_player_id ON attendance (player_id);
CREATE INDEX ix_keepsakes_created_at ON keepsakes (created_at);
CREATE INDEX ix_remarks_created_at ON remarks (created_at);
CREATE INDEX ix_remarks_kind_id ON remarks (kind, id);
CREATE INDEX ix_remarks_player_id ON remarks (player_id);
CREATE INDEX ix_remarks_room_id ON remarks (room_id);
CREATE INDEX ix_keepsake_players_keepsake_id ON keepsake_players (keepsake_id);
CREATE INDEX ix_audit_about_id ON audit (about_id);
CREATE INDEX ix_audit_staff_id ON audit (staff_id);
CREATE INDEX ix_house_totals_house_id ON house_totals (house_id);
CREATE INDEX ix_keepsakes_game_id ON keepsakes (game, id);
CREATE INDEX ix_points_house_id ON points (house_id);
CREATE INDEX ix_points_player_id_game_day_amount_voids_id ON points (player_id, game, day, amount, voids_id);
CREATE INDEX ix_points_room_id_player_id_amount ON points (room_id, player_id, amount);
CREATE INDEX ix_points_term_id ON points (term_id);
CREATE INDEX ix_remarks_reporter_id ON remarks (reporter_id);
CREATE INDEX ix_rooms_kind_created_at ON rooms (kind, created_at);
CREATE INDEX ix_rooms_kind_ended_at ON rooms (kind, ended_at);
CREATE INDEX ix_points_voids_id ON points (voids_id) WHERE voids_id IS NOT NULL;
CREATE INDEX ix_class_pupils_player_id ON class_pupils (player_id);
CREATE INDEX ix_class_teachers_player_id ON class_teachers (player_id);
CREATE UNIQUE INDEX one_form_each ON class_pupils (player_id) WHERE is_form;
CREATE INDEX ix_audit_created_at ON audit (created_at);
CREATE INDEX ix_rooms_class_id ON rooms (class_id);
CREATE INDEX ix_points_staff_id ON points (staff_id) WHERE staff_id IS NOT NULL;
CREATE INDEX ix_cases_status ON cases (status);
CREATE INDEX ix_cases_player_id ON cases (player_id);
CREATE INDEX ix_cases_handler_id ON cases (handler_id);
CREATE INDEX ix_cases_room_id_context_from_context_until ON cases (room_id, context_from, context_until);
CREATE INDEX ix_case_entries_case_id ON case_entries (case_id);
CREATE INDEX ix_case_entries_author_id ON case_entries (author_id);
CREATE INDEX ix_alert_mails_lead_id ON alert_mails (lead_id);
CREATE INDEX ix_former_nicknames_player_id ON former_nicknames (player_id);
CREATE INDEX ix_question_sets_owner_id ON question_sets (owner_id);
CREATE INDEX ix_answer_figures_topic ON answer_figures (topic);
CREATE INDEX ix_answer_figures_class_id ON answer_figures (class_id);
CREATE INDEX ix_answer_figures_room_id ON answer_figures (room_id);
CREATE INDEX ix_answer_figures_player_id_room_id_topic ON answer_figures (player_id, room_id, topic);
CREATE INDEX ix_assignments_class_id ON assignments (class_id);
CREATE INDEX ix_assignments_set_id ON assignments (set_id);
CREATE INDEX ix_assignment_plays_assignment_id ON assignment_plays (assignment_id);
CREATE INDEX ix_assignment_plays_player_id ON assignment_plays (player_id);
CREATE INDEX ix_rooms_assignment_id ON rooms (assignment_id);
CREATE INDEX ix_badges_room_id ON badges (room_id);
CREATE INDEX ix_events_host_id ON events (host_id);
CREATE INDEX ix_events_ended_at ON events (ended_at);
CREATE INDEX ix_rooms_event_id ON rooms (event_id);
CREATE INDEX ix_entrants_event_id ON entrants (event_id);
CREATE INDEX ix_entrants_player_id ON entrants (player_id);
CREATE INDEX ix_entrants_house_id ON entrants (house_id);
CREATE INDEX ix_entrants_room_id ON entrants (room_id);
CREATE INDEX ix_rankings_period_player_id_game_total_capped_extra ON rankings (period, player_id, game, total, capped, extra);
CREATE INDEX ix_keepsakes_picked_at ON keepsakes (picked_at);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('question_sets',8);
INSERT INTO "sqlite_sequence" VALUES('players',10);
INSERT INTO "sqlite_sequence" VALUES('rooms',5);
INSERT INTO "sqlite_sequence" VALUES('classes',1);
INSERT INTO "sqlite_sequence" VALUES('assignments',1);
INSERT INTO "sqlite_sequence" VALUES('cases',1);
INSERT INTO "sqlite_sequence" VALUES('events',1);
COMMIT;
