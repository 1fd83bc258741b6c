BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE attendance (
	room_id INTEGER NOT NULL, 
	player_id INTEGER NOT NULL, 
	CONSTRAINT pk_attendance PRIMARY KEY (room_id, player_id), 
	CONSTRAINT fk_attendance_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	CONSTRAINT fk_attendance_room_id FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE
);
INSERT INTO "attendance" VALUES(1,2);
INSERT INTO "attendance" VALUES(1,3);
INSERT INTO "attendance" VALUES(1,4);
INSERT INTO "attendance" VALUES(1,5);
INSERT INTO "attendance" VALUES(1,8);
INSERT INTO "attendance" VALUES(1,7);
INSERT INTO "attendance" VALUES(1,10);
INSERT INTO "attendance" VALUES(1,6);
INSERT INTO "attendance" VALUES(1,9);
INSERT INTO "attendance" VALUES(2,2);
INSERT INTO "attendance" VALUES(2,3);
INSERT INTO "attendance" VALUES(2,4);
INSERT INTO "attendance" VALUES(2,5);
CREATE TABLE audit (
	id INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, 
	staff_id INTEGER, 
	action VARCHAR(300) NOT NULL, 
	about_id INTEGER, 
	CONSTRAINT pk_audit PRIMARY KEY (id), 
	CONSTRAINT fk_audit_about_id FOREIGN KEY(about_id) REFERENCES players (id) ON DELETE SET NULL, 
	CONSTRAINT fk_audit_staff_id FOREIGN KEY(staff_id) REFERENCES players (id) ON DELETE SET NULL
);
INSERT INTO "audit" VALUES(1,'2026-12-25 08:08:45.710687',NULL,'Added an account (admin), on the command line',NULL);
INSERT INTO "audit" VALUES(2,'2026-12-25 08:08:47.013516',1,'Awarded 7 points',2);
INSERT INTO "audit" VALUES(3,'2026-12-25 08:08:47.129736',1,'Opened a class room for Emerald Mine',NULL);
INSERT INTO "audit" VALUES(4,'2026-12-25 08:08:48.224944',1,'Opened a class room for Zibbit!',NULL);
INSERT INTO "audit" VALUES(5,'2026-12-25 08:08:48.734383',1,'Room PHD7WG: start',NULL);
INSERT INTO "audit" VALUES(6,'2026-12-25 08:08:54.718515',1,'Room VRP2XY: start',NULL);
CREATE TABLE house_totals (
	period VARCHAR(32) NOT NULL, 
	game VARCHAR(16) NOT NULL, 
	house_id INTEGER NOT NULL, 
	total INTEGER NOT NULL, 
	capped INTEGER NOT NULL, 
	CONSTRAINT pk_house_totals PRIMARY KEY (period, game, house_id), 
	CONSTRAINT fk_house_totals_house_id FOREIGN KEY(house_id) REFERENCES houses (id)
);
INSERT INTO "house_totals" VALUES('all','award',0,7,7);
INSERT INTO "house_totals" VALUES('term 1','award',0,7,7);
INSERT INTO "house_totals" VALUES('term 1 2026-12-25','award',0,7,7);
INSERT INTO "house_totals" VALUES('week 2026-12-21','award',0,7,7);
INSERT INTO "house_totals" VALUES('all','mine',0,24,24);
INSERT INTO "house_totals" VALUES('all','mine',1,16,16);
INSERT INTO "house_totals" VALUES('all','mine',2,16,16);
INSERT INTO "house_totals" VALUES('all','mine',3,16,16);
INSERT INTO "house_totals" VALUES('term 1','mine',0,24,24);
INSERT INTO "house_totals" VALUES('term 1','mine',1,16,16);
INSERT INTO "house_totals" VALUES('term 1','mine',2,16,16);
INSERT INTO "house_totals" VALUES('term 1','mine',3,16,16);
INSERT INTO "house_totals" VALUES('term 1 2026-12-25','mine',0,24,24);
INSERT INTO "house_totals" VALUES('term 1 2026-12-25','mine',1,16,16);
INSERT INTO "house_totals" VALUES('term 1 2026-12-25','mine',2,16,16);
INSERT INTO "house_totals" VALUES('term 1 2026-12-25','mine',3,16,16);
INSERT INTO "house_totals" VALUES('week 2026-12-21','mine',0,24,24);
INSERT INTO "house_totals" VALUES('week 2026-12-21','mine',1,16,16);
INSERT INTO "house_totals" VALUES('week 2026-12-21','mine',2,16,16);
INSERT INTO "house_totals" VALUES('week 2026-12-21','mine',3,16,16);
CREATE TABLE houses (
	id INTEGER NOT NULL, 
	name VARCHAR(24) NOT NULL, 
	CONSTRAINT pk_houses PRIMARY KEY (id)
);
INSERT INTO "houses" VALUES(0,'Ember');
INSERT INTO "houses" VALUES(1,'Tide');
INSERT INTO "houses" VALUES(2,'Grove');
INSERT INTO "houses" VALUES(3,'Dawn');
CREATE TABLE keepsake_players (
	player_id INTEGER NOT NULL, 
	keepsake_id INTEGER NOT NULL, 
	CONSTRAINT pk_keepsake_players PRIMARY KEY (player_id, keepsake_id), 
	CONSTRAINT fk_keepsake_players_keepsake_id FOREIGN KEY(keepsake_id) REFERENCES keepsakes (id) ON DELETE CASCADE, 
	CONSTRAINT fk_keepsake_players_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "keepsake_players" VALUES(5,1);
INSERT INTO "keepsake_players" VALUES(2,2);
INSERT INTO "keepsake_players" VALUES(6,3);
INSERT INTO "keepsake_players" VALUES(5,4);
INSERT INTO "keepsake_players" VALUES(7,5);
CREATE TABLE keepsakes (
	id INTEGER NOT NULL, 
	room_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	game VARCHAR(16) NOT NULL, 
	content TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_keepsakes PRIMARY KEY (id), 
	CONSTRAINT fk_keepsakes_room_id FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE, 
	CONSTRAINT uq_keepsakes_room_id_number UNIQUE (room_id, number)
);
INSERT INTO "keepsakes" VALUES(1,1,1,'mine','{"word":"north pole","drawer":"Peppy Bandicoot","marks":"bABBkBkGQEs","teams_right":2,"teams_wrong":0,"wrong_guesses":[]}','2026-12-25 08:08:48.900955');
INSERT INTO "keepsakes" VALUES(2,1,2,'mine','{"word":"earring","drawer":"Sonic Sunbird","marks":"bABBkBkGQEs","teams_right":2,"teams_wrong":0,"wrong_guesses":[]}','2026-12-25 08:08:50.077340');
INSERT INTO "keepsakes" VALUES(3,1,3,'mine','{"word":"car","drawer":"Zooming Guanaco","marks":"bABBkBkGQEs","teams_right":2,"teams_wrong":0,"wrong_guesses":[]}','2026-12-25 08:08:51.257588');
INSERT INTO "keepsakes" VALUES(4,1,4,'mine','{"word":"bowl","drawer":"Peppy Bandicoot","marks":"bABBkBkGQEs","teams_right":2,"teams_wrong":0,"wrong_guesses":[]}','2026-12-25 08:08:52.398385');
INSERT INTO "keepsakes" VALUES(5,1,5,'mine','{"word":"scales","drawer":"Honest Egret","marks":"bABBkBkGQEs","teams_right":2,"teams_wrong":0,"wrong_guesses":[]}','2026-12-25 08:08:53.529895');
CREATE TABLE login_failures (
	id INTEGER NOT NULL, 
	account VARCHAR(16) NOT NULL, 
	browser VARCHAR(32) NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_login_failures PRIMARY KEY (id)
);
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
	class_name VARCHAR(32), 
	CONSTRAINT fk_players_house_id FOREIGN KEY(house_id) REFERENCES houses (id), 
	CONSTRAINT uq_players_card_hash UNIQUE (card_hash), 
	CONSTRAINT uq_players_nickname UNIQUE (nickname), 
	CONSTRAINT uq_players_provider_subject UNIQUE (provider_subject), 
	CONSTRAINT uq_players_username UNIQUE (username)
);
INSERT INTO "players" VALUES(1,'admin1','Peppy Mallard','ADMIN','$argon2id$v=19$m=19456,t=2,p=1$/F6qwPafj7ZUS1JPfOEVPg$ly5LgPHHjewnaQFmqgLvjjGlZppcQyHINlwPUWy86s4','4eff3f01a381df2d',NULL,'2026-12-25 08:08:45.726289',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES(2,'pupil2','Sonic Sunbird','PUPIL','$argon2id$v=19$m=19456,t=2,p=1$4JmfCVxh8Ak357SFVySBEw$ZWkrKXo4rDt+7zskN9Zz/y6/fk05Ku/CBuywf7nd68c','2dc4cf79d0c2f75e',0,'2026-12-25 08:08:46.340393',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES(3,'pupil3','Steady Goanna','PUPIL','$argon2id$v=19$m=19456,t=2,p=1$eDQcyBSDZ0jTG9/khUdW/A$ftOFu7+WyGMRpuiixLfWx2Fpucd7AKeNKZwnjhXQEL0','73e7b55349dde4a8',1,'2026-12-25 08:08:46.386040',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES(4,'pupil4','Soaring Rosella','PUPIL','$argon2id$v=19$m=19456,t=2,p=1$Sx+oxxI6GqtoJ54onN9R5w$K2lxy9nZpa+PzmSeLGsIUzXM+c7HSzJfVxlrq1o7i6Q','ce5cbb2903d1be3c',2,'2026-12-25 08:08:46.454809',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES(5,'pupil5','Peppy Bandicoot','PUPIL','$argon2id$v=19$m=19456,t=2,p=1$26Cz8zkuYQgaTJRm7io/5Q$HfKjLcgVO06rdohEFKOt9GBwTGZe59RuQOuB2ChrZR4','6e7fe3b074caa79b',3,'2026-12-25 08:08:46.486042',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES(6,'pupil9','Zooming Guanaco','PUPIL','$argon2id$v=19$m=19456,t=2,p=1$yFwCTXmJB7rwmbw3V1Lj0g$/HlfPOLOXK/yfS064yy/vCd0HCitaJVX35Yft/wtJoY','7853779cae19b5d7',0,'2026-12-25 08:08:46.604184',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES(7,'pupil7','Honest Egret','PUPIL','$argon2id$v=19$m=19456,t=2,p=1$kW0cbq8wlvt5eB9ZHn8j0A$8eh9+1IouMy4BbzR6YxILSGlUun1CAaGz8PbFktQveY','8a6dc7b24bb33a04',1,'2026-12-25 08:08:46.648236',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES(8,'pupil6','Eager Agouti','PUPIL','$argon2id$v=19$m=19456,t=2,p=1$4FH6dV4+4lckXipY/ed22w$IsxPGAreahQnUs4BQoQpkoNLMF5oNEvpyneoOIwoVCE','d56b0f69959bdcae',2,'2026-12-25 08:08:46.794153',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES(9,'pupil10','Cheery Narwhal','PUPIL','$argon2id$v=19$m=19456,t=2,p=1$4gBfqQ1GX6BLk0Zujtv0xA$B3XYC2JEV8P2tUFpSUrCPEFLFCK714jTk6jS1ybfRnM','1705ff6abecde0f1',3,'2026-12-25 08:08:46.832664',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES(10,'pupil8','Zippy Albatross','PUPIL','$argon2id$v=19$m=19456,t=2,p=1$vIJsQQ6ItpXR/tICOcQlcg$oPqeHUQl0thZ7tJaRaXfhMYgW+ahkjCOVNoYIN+5vyY','025752c00e66df5a',0,'2026-12-25 08:08:46.914221',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL);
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
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_points PRIMARY KEY (id), 
	CONSTRAINT fk_points_house_id FOREIGN KEY(house_id) REFERENCES houses (id), 
	CONSTRAINT fk_points_player_id FOREIGN KEY(player_id) REFERENCES players (id), 
	CONSTRAINT fk_points_room_id FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE SET NULL, 
	CONSTRAINT fk_points_term_id FOREIGN KEY(term_id) REFERENCES terms (id), 
	CONSTRAINT fk_points_voids_id FOREIGN KEY(voids_id) REFERENCES points (id), 
	CONSTRAINT uq_points_cause UNIQUE (cause)
);
INSERT INTO "points" VALUES(1,2,0,'award',7,NULL,'award 6a79dcbcc0db2e02','Kindness',NULL,'2026-12-25',1,'2026-12-25 08:08:46.989986');
INSERT INTO "points" VALUES(2,5,3,'mine',8,1,'room 1, player 5, team 1 level 1','',NULL,'2026-12-25',1,'2026-12-25 08:08:52.392784');
INSERT INTO "points" VALUES(3,8,2,'mine',8,1,'room 1, player 8, team 1 level 1','',NULL,'2026-12-25',1,'2026-12-25 08:08:52.392784');
INSERT INTO "points" VALUES(4,4,2,'mine',8,1,'room 1, player 4, team 1 level 1','',NULL,'2026-12-25',1,'2026-12-25 08:08:52.392784');
INSERT INTO "points" VALUES(5,6,0,'mine',8,1,'room 1, player 6, team 2 level 1','',NULL,'2026-12-25',1,'2026-12-25 08:08:52.392784');
INSERT INTO "points" VALUES(6,7,1,'mine',8,1,'room 1, player 7, team 2 level 1','',NULL,'2026-12-25',1,'2026-12-25 08:08:52.392784');
INSERT INTO "points" VALUES(7,9,3,'mine',8,1,'room 1, player 9, team 2 level 1','',NULL,'2026-12-25',1,'2026-12-25 08:08:52.392784');
INSERT INTO "points" VALUES(8,2,0,'mine',8,1,'room 1, player 2, team 3 level 1','',NULL,'2026-12-25',1,'2026-12-25 08:08:52.392784');
INSERT INTO "points" VALUES(9,10,0,'mine',8,1,'room 1, player 10, team 3 level 1','',NULL,'2026-12-25',1,'2026-12-25 08:08:52.392784');
INSERT INTO "points" VALUES(10,3,1,'mine',8,1,'room 1, player 3, team 3 level 1','',NULL,'2026-12-25',1,'2026-12-25 08:08:52.392784');
CREATE TABLE rankings (
	period VARCHAR(32) NOT NULL, 
	game VARCHAR(16) NOT NULL, 
	player_id INTEGER NOT NULL, 
	total INTEGER NOT NULL, 
	capped INTEGER NOT NULL, 
	CONSTRAINT pk_rankings PRIMARY KEY (period, game, player_id), 
	CONSTRAINT fk_rankings_player_id FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "rankings" VALUES('all','award',2,7,7);
INSERT INTO "rankings" VALUES('day 2026-12-25','award',2,7,7);
INSERT INTO "rankings" VALUES('term 1','award',2,7,7);
INSERT INTO "rankings" VALUES('week 2026-12-21','award',2,7,7);
INSERT INTO "rankings" VALUES('all','mine',2,8,8);
INSERT INTO "rankings" VALUES('all','mine',3,8,8);
INSERT INTO "rankings" VALUES('all','mine',4,8,8);
INSERT INTO "rankings" VALUES('all','mine',5,8,8);
INSERT INTO "rankings" VALUES('all','mine',6,8,8);
INSERT INTO "rankings" VALUES('all','mine',7,8,8);
INSERT INTO "rankings" VALUES('all','mine',8,8,8);
INSERT INTO "rankings" VALUES('all','mine',9,8,8);
INSERT INTO "rankings" VALUES('all','mine',10,8,8);
INSERT INTO "rankings" VALUES('day 2026-12-25','mine',2,8,8);
INSERT INTO "rankings" VALUES('day 2026-12-25','mine',3,8,8);
INSERT INTO "rankings" VALUES('day 2026-12-25','mine',4,8,8);
INSERT INTO "rankings" VALUES('day 2026-12-25','mine',5,8,8);
INSERT INTO "rankings" VALUES('day 2026-12-25','mine',6,8,8);
INSERT INTO "rankings" VALUES('day 2026-12-25','mine',7,8,8);
INSERT INTO "rankings" VALUES('day 2026-12-25','mine',8,8,8);
INSERT INTO "rankings" VALUES('day 2026-12-25','mine',9,8,8);
INSERT INTO "rankings" VALUES('day 2026-12-25','mine',10,8,8);
INSERT INTO "rankings" VALUES('term 1','mine',2,8,8);
INSERT INTO "rankings" VALUES('term 1','mine',3,8,8);
INSERT INTO "rankings" VALUES('term 1','mine',4,8,8);
INSERT INTO "rankings" VALUES('term 1','mine',5,8,8);
INSERT INTO "rankings" VALUES('term 1','mine',6,8,8);
INSERT INTO "rankings" VALUES('term 1','mine',7,8,8);
INSERT INTO "rankings" VALUES('term 1','mine',8,8,8);
INSERT INTO "rankings" VALUES('term 1','mine',9,8,8);
INSERT INTO "rankings" VALUES('term 1','mine',10,8,8);
INSERT INTO "rankings" VALUES('week 2026-12-21','mine',2,8,8);
INSERT INTO "rankings" VALUES('week 2026-12-21','mine',3,8,8);
INSERT INTO "rankings" VALUES('week 2026-12-21','mine',4,8,8);
INSERT INTO "rankings" VALUES('week 2026-12-21','mine',5,8,8);
INSERT INTO "rankings" VALUES('week 2026-12-21','mine',6,8,8);
INSERT INTO "rankings" VALUES('week 2026-12-21','mine',7,8,8);
INSERT INTO "rankings" VALUES('week 2026-12-21','mine',8,8,8);
INSERT INTO "rankings" VALUES('week 2026-12-21','mine',9,8,8);
INSERT INTO "rankings" VALUES('week 2026-12-21','mine',10,8,8);
CREATE TABLE remarks (
	id INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, 
	room_id INTEGER NOT NULL, 
	kind VARCHAR(16) NOT NULL, 
	player_id INTEGER NOT NULL, 
	text TEXT NOT NULL, 
	drawing TEXT NOT NULL, 
	reporter_id INTEGER, 
	CONSTRAINT pk_remarks PRIMARY KEY (id), 
	CONSTRAINT fk_remarks_player_id FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	CONSTRAINT fk_remarks_reporter_id FOREIGN KEY(reporter_id) REFERENCES players (id) ON DELETE SET NULL, 
	CONSTRAINT fk_remarks_room_id FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE
);
INSERT INTO "remarks" VALUES(1,'2026-12-25 08:08:55.185978',1,'said',5,'is it a kite','',NULL);
INSERT INTO "remarks" VALUES(2,'2026-12-25 08:08:55.213374',2,'said',2,'Once upon a frog','',NULL);
INSERT INTO "remarks" VALUES(3,'2026-12-25 08:08:55.213389',2,'said',3,'there was','',NULL);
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
	snapshot TEXT NOT NULL, 
	CONSTRAINT fk_rooms_host_id FOREIGN KEY(host_id) REFERENCES players (id) ON DELETE SET NULL, 
	CONSTRAINT uq_rooms_code UNIQUE (code), 
	CONSTRAINT uq_rooms_sole_key UNIQUE (sole_key)
);
INSERT INTO "rooms" VALUES(1,'PHD7WG','mine','CLASS',1,NULL,0,'2026-12-25 08:08:47.126801','2026-12-25 08:08:55.177991',NULL,1,'16088f94225ce8d3',0.0,9,8.00354487600009179004e+00,'{"version":1,"state_version":1,"room":{"occasion":"class","bot_seed":"1613","door":{"is_locked":false,"allows_guests":false,"has_had_guests":false,"wants_listing":false,"watchers":"anyone"},"is_paused":false,"people":{"2":{"id":2,"nickname":"Sonic Sunbird","is_staff":false,"is_guest":false,"is_muted":false,"private_names":[]},"3":{"id":3,"nickname":"Steady Goanna","is_staff":false,"is_guest":false,"is_muted":false,"private_names":[]},"4":{"id":4,"nickname":"Soaring Rosella","is_staff":false,"is_guest":false,"is_muted":false,"private_names":[]},"5":{"id":5,"nickname":"Peppy Bandicoot","is_staff":false,"is_guest":false,"is_muted":false,"private_names":[]},"8":{"id":8,"nickname":"Eager Agouti","is_staff":false,"is_guest":false,"is_muted":false,"private_names":[]},"7":{"id":7,"nickname":"Honest Egret","is_staff":false,"is_guest":false,"is_muted":false,"private_names":[]},"10":{"id":10,"nickname":"Zippy Albatross","is_staff":false,"is_guest":false,"is_muted":false,"private_names":[]},"6":{"id":6,"nickname":"Zooming Guanaco","is_staff":false,"is_guest":false,"is_muted":false,"private_names":[]},"9":{"id":9,"nickname":"Cheery Narwhal","is_staff":false,"is_guest":false,"is_muted":false,"private_names":[]}},"muted_ids":[],"barred":{},"incidents":[],"incident_count":0,"bots_made":0},"state":{"settings":{"team_size":3,"draw_seconds":600.0,"words":"all","spectator_chat":"live","election_seconds":600.0,"reveal_seconds":1.0,"category_percent":50,"disconnect_seconds":90.0,"seat_seconds":900.0,"own_words":[],"own_category":""},"dice":{"seed":6850254436378474262,"rolls":15},"occasion":"class","phase":"drawing","phase_began_at":7.433120423999981,"phase_ends_at":607.433120424,"players":{"2":{"id":2,"nickname":"Sonic Sunbird","away_since":0.10008197600006952,"presence":"here","team_id":3,"planned_team":null,"times_drawn":2,"barred_through_round":8,"forfeited_level":null,"owed":{},"banked":8},"3":{"id":3,"nickname":"Steady Goanna","away_since":0.3637459480000871,"presence":"here","team_id":3,"planned_team":null,"times_drawn":0,"barred_through_round":0,"forfeited_level":null,"owed":{},"banked":8},"4":{"id":4,"nickname":"Soaring Rosella","away_since":0.4246388810000781,"presence":"here","team_id":1,"planned_team":null,"times_drawn":0,"barred_through_round":0,"forfeited_level":null,"owed":{},"banked":8},"5":{"id":5,"nickname":"Peppy Bandicoot","away_since":0.5291441770000347,"presence":"here","team_id":1,"planned_team":null,"times_drawn":2,"barred_through_round":6,"forfeited_level":null,"owed":{},"banked":8},"8":{"id":8,"nickname":"Eager Agouti","away_since":0.5960996720000367,"presence":"here","team_id":1,"planned_team":null,"times_drawn":0,"barred_through_round":0,"forfeited_level":null,"owed":{},"banked":8},"7":{"id":7,"nickname":"Honest Egret","away_since":0.6991405859999986,"presence":"here","team_id":2,"planned_team":null,"times_drawn":1,"barred_through_round":7,"forfeited_level":null,"owed":{},"banked":8},"10":{"id":10,"nickname":"Zippy Albatross","away_since":0.7956650560000753,"presence":"here","team_id":3,"planned_team":null,"times_drawn":0,"barred_through_round":0,"forfeited_level":null,"owed":{},"banked":8},"6":{"id":6,"nickname":"Zooming Guanaco","away_since":0.8849894869999844,"presence":"here","team_id":2,"planned_team":null,"times_drawn":1,"barred_through_round":5,"forfeited_level":null,"owed":{},"banked":8},"9":{"id":9,"nickname":"Cheery Narwhal","away_since":0.9615693060000012,"presence":"here","team_id":2,"planned_team":null,"times_drawn":0,"barred_through_round":0,"forfeited_level":null,"owed":{},"banked":8}},"teams":{"1":{"id":1,"slot":0,"player_ids":[5,8,4],"founders":{"5":"Peppy Bandicoot","8":"Eager Agouti","4":"Soaring Rosella"},"level":2,"distance":50.0,"carried_shards":0,"banked_shards":8,"boost":1,"boost_rounds":0,"chat":[{"id":1,"player_id":5,"nickname":"Peppy Bandicoot","team_slot":0,"text":"is it a kite","to_drawers":false}]},"2":{"id":2,"slot":1,"player_ids":[6,7,9],"founders":{"6":"Zooming Guanaco","7":"Honest Egret","9":"Cheery Narwhal"},"level":2,"distance":50.0,"carried_shards":0,"banked_shards":8,"boost":1,"boost_rounds":0,"chat":[]},"3":{"id":3,"slot":2,"player_ids":[2,10,3],"founders":{"2":"Sonic Sunbird","10":"Zippy Albatross","3":"Steady Goanna"},"level":2,"distance":50.0,"carried_shards":0,"banked_shards":8,"boost":1,"boost_rounds":0,"chat":[]}},"past_teams":[],"teams_formed":3,"bag":[],"round":{"number":6,"team_id":3,"team_slot":2,"word":{"text":"raincoat","category":"Things to wear","other_forms":["raincoats"]},"votes":{"2":2,"10":2,"3":2},"drawer_id":2,"drawer_nickname":"Sonic Sunbird","category_is_shown":false,"ballots":{"1":{"locks":{"5":"raincoat"},"pools":{"raincoat":{"text":"raincoat","reached":[1]}},"lock_count":1,"final_guess":null,"submitted_at":0}},"results":[],"void":null},"board":{"marks":["bABAAAAZAOE"],"ink_used":2,"was_drawn_on":true},"voids_in_a_row":0,"used_words":["north pole","earring","car","bowl","scales","raincoat"],"chat":[{"id":1,"player_id":5,"nickname":"Peppy Bandicoot","team_slot":0,"text":"is it a kite","to_drawers":false}],"lines_said":1,"chat_is_on":true,"reports":[],"released_chat":[]}}');
INSERT INTO "rooms" VALUES(2,'VRP2XY','zibbit','CLASS',1,NULL,0,'2026-12-25 08:08:48.223812','2026-12-25 08:08:55.203664',NULL,1,'16088f94225ce8d3',0.0,4,6.95774287000006097514e+00,'{"version":1,"state_version":1,"room":{"occasion":"class","bot_seed":"3861","door":{"is_locked":false,"allows_guests":false,"has_had_guests":false,"wants_listing":false,"watchers":"anyone"},"is_paused":false,"people":{"2":{"id":2,"nickname":"Sonic Sunbird","is_staff":false,"is_guest":false,"is_muted":false,"private_names":[]},"3":{"id":3,"nickname":"Steady Goanna","is_staff":false,"is_guest":false,"is_muted":false,"private_names":[]},"4":{"id":4,"nickname":"Soaring Rosella","is_staff":false,"is_guest":false,"is_muted":false,"private_names":[]},"5":{"id":5,"nickname":"Peppy Bandicoot","is_staff":false,"is_guest":false,"is_muted":false,"private_names":[]}},"muted_ids":[],"barred":{},"incidents":[],"incident_count":0,"bots_made":0},"state":{"settings":{"game_seconds":600.0,"break_seconds":60.0,"opening_line":"","decay_seconds":600.0,"votes_needed":0,"flags_needed":0,"cooldown_seconds":20.0},"awaits_start":false,"status":"IN_PLAY","round":1,"began_at":6.466146261000063,"players":{"2":{"id":2,"nickname":"Sonic Sunbird","away_since":null,"is_present":true,"points":0},"3":{"id":3,"nickname":"Steady Goanna","away_since":null,"is_present":true,"points":0},"4":{"id":4,"nickname":"Soaring Rosella","away_since":null,"is_present":true,"points":0},"5":{"id":5,"nickname":"Peppy Bandicoot","away_since":null,"is_present":true,"points":0}},"took_part":[2,3,4,5],"proposals":{"6":{"id":6,"author_id":3,"phrase":"there was","pad":3,"expires_at":606.658809979,"still_until":0,"voter_ids":[]}},"ripples":{"2":{"proposal_id":1,"phrase":"Once upon a frog","was_accepted":true,"until":8.077274029000023}},"cooldowns":{"onceuponafrog":26.51986252000006,"therewas":26.65880997900001},"words":[{"id":2,"text":"Once","author_id":2,"flagger_ids":[3],"falls_until":null},{"id":3,"text":"upon","author_id":2,"flagger_ids":[],"falls_until":null},{"id":4,"text":"a","author_id":2,"flagger_ids":[],"falls_until":null},{"id":5,"text":"frog","author_id":2,"flagger_ids":[],"falls_until":null}],"last_id":6}}');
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
	revision INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_school PRIMARY KEY (id)
);
INSERT INTO "school" VALUES(1,'Our school','UTC',1,'{}','{}','[]','[]','[0, 1, 2, 3, 4, 5, 6]',NULL,NULL,30,0);
CREATE TABLE terms (
	id INTEGER NOT NULL, 
	name VARCHAR(60) NOT NULL, 
	CONSTRAINT pk_terms PRIMARY KEY (id)
);
INSERT INTO "terms" VALUES(1,'First term');
CREATE TABLE word_lists (
	id INTEGER NOT NULL, 
	name VARCHAR(22) NOT NULL, 
	words JSON NOT NULL, 
	CONSTRAINT pk_word_lists PRIMARY KEY (id), 
	CONSTRAINT uq_word_lists_name UNIQUE (name)
);
CREATE INDEX ix_login_failures_account ON login_failures (account);
CREATE INDEX ix_login_failures_created_at ON login_failures (created_at);
CREATE INDEX ix_players_class_name ON players (class_name);
CREATE INDEX ix_players_created_at ON players (created_at);
CREATE INDEX ix_players_email ON players (email);
CREATE INDEX ix_players_house_id ON players (house_id);
CREATE INDEX ix_rankings_period_game_total ON rankings (period, game, total);
CREATE INDEX ix_rankings_period_player_id_game_total_capped ON rankings (period, player_id, game, total, capped);
CREATE INDEX ix_rankings_player_id ON rankings (player_id);
CREATE INDEX ix_rooms_ended_at ON rooms (ended_at);
CREATE INDEX ix_rooms_host_id ON rooms (host_id);
CREATE INDEX ix_rooms_owner ON rooms (owner);
CREATE INDEX ix_attendance_player_id ON attendance (player_id);
CREATE INDEX ix_keepsakes_created_at ON keepsakes (created_at);
CREATE INDEX ix_points_player_id_game_amount ON points (player_id, game, amount);
CREATE INDEX ix_points_room_id ON points (room_id);
CREATE INDEX ix_points_voids_id ON points (voids_id);
CREATE INDEX ix_remarks_created_at ON remarks (created_at);
CREATE INDEX ix_remarks_kind_id ON remarks (kind, id);
CREATE INDEX ix_remarks_player_id ON remarks (player_id);
CREATE INDEX ix_remarks_room_id ON remarks (room_id);
CREATE INDEX ix_keepsake_players_keepsake_id ON keepsake_players (keepsake_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('players',10);
INSERT INTO "sqlite_sequence" VALUES('rooms',2);
COMMIT;
