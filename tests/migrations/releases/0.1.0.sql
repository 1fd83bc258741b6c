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
INSERT INTO "attendance" VALUES(1,4);
INSERT INTO "attendance" VALUES(1,5);
INSERT INTO "attendance" VALUES(1,3);
INSERT INTO "attendance" VALUES(1,6);
INSERT INTO "attendance" VALUES(1,8);
INSERT INTO "attendance" VALUES(1,9);
INSERT INTO "attendance" VALUES(1,10);
INSERT INTO "attendance" VALUES(1,7);
INSERT INTO "attendance" VALUES(2,2);
INSERT INTO "attendance" VALUES(2,4);
INSERT INTO "attendance" VALUES(2,5);
INSERT INTO "attendance" VALUES(2,3);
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
INSERT INTO "audit" VALUES(1,'2026-12-25 11:42:58.893775',NULL,'Added an account (admin), on the command line',NULL);
INSERT INTO "audit" VALUES(2,'2026-12-25 11:43:00.039186',1,'Awarded 7 points',2);
INSERT INTO "audit" VALUES(3,'2026-12-25 11:43:00.241206',1,'Saved the word list “Rivers”',NULL);
INSERT INTO "audit" VALUES(4,'2026-12-25 11:43:00.486661',1,'Opened a class room for Emerald Mine',NULL);
INSERT INTO "audit" VALUES(5,'2026-12-25 11:43:01.826195',1,'Opened a class room for Zibbit!',NULL);
INSERT INTO "audit" VALUES(6,'2026-12-25 11:43:02.427204',1,'Room V7MPX7: start',NULL);
INSERT INTO "audit" VALUES(7,'2026-12-25 11:43:08.213528',1,'Room THW3XH: start',NULL);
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
INSERT INTO "house_totals" VALUES('all','mine',0,30,30);
INSERT INTO "house_totals" VALUES('all','mine',1,20,20);
INSERT INTO "house_totals" VALUES('all','mine',2,20,20);
INSERT INTO "house_totals" VALUES('all','mine',3,20,20);
INSERT INTO "house_totals" VALUES('term 1','mine',0,30,30);
INSERT INTO "house_totals" VALUES('term 1','mine',1,20,20);
INSERT INTO "house_totals" VALUES('term 1','mine',2,20,20);
INSERT INTO "house_totals" VALUES('term 1','mine',3,20,20);
INSERT INTO "house_totals" VALUES('term 1 2026-12-25','mine',0,30,30);
INSERT INTO "house_totals" VALUES('term 1 2026-12-25','mine',1,20,20);
INSERT INTO "house_totals" VALUES('term 1 2026-12-25','mine',2,20,20);
INSERT INTO "house_totals" VALUES('term 1 2026-12-25','mine',3,20,20);
INSERT INTO "house_totals" VALUES('week 2026-12-21','mine',0,30,30);
INSERT INTO "house_totals" VALUES('week 2026-12-21','mine',1,20,20);
INSERT INTO "house_totals" VALUES('week 2026-12-21','mine',2,20,20);
INSERT INTO "house_totals" VALUES('week 2026-12-21','mine',3,20,20);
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
INSERT INTO "keepsake_players" VALUES(3,1);
INSERT INTO "keepsake_players" VALUES(5,2);
INSERT INTO "keepsake_players" VALUES(10,3);
INSERT INTO "keepsake_players" VALUES(6,4);
INSERT INTO "keepsake_players" VALUES(8,5);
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
INSERT INTO "keepsakes" VALUES(1,1,1,'mine','{"word":"library","drawer":"Daring Mallard","marks":"bABBkBkGQEs","teams_right":2,"teams_wrong":0,"wrong_guesses":[]}','2026-12-25 11:43:02.549806');
INSERT INTO "keepsakes" VALUES(2,1,2,'mine','{"word":"astronaut","drawer":"Lucky Tapir","marks":"bABBkBkGQEs","teams_right":2,"teams_wrong":0,"wrong_guesses":[]}','2026-12-25 11:43:03.684706');
INSERT INTO "keepsakes" VALUES(3,1,3,'mine','{"word":"belt","drawer":"Electric Dunlin","marks":"bABBkBkGQEs","teams_right":2,"teams_wrong":0,"wrong_guesses":[]}','2026-12-25 11:43:04.804389');
INSERT INTO "keepsakes" VALUES(4,1,4,'mine','{"word":"glasses","drawer":"Chirpy Marmot","marks":"bABBkBkGQEs","teams_right":2,"teams_wrong":0,"wrong_guesses":[]}','2026-12-25 11:43:05.958969');
INSERT INTO "keepsakes" VALUES(5,1,5,'mine','{"word":"unicycle","drawer":"Gleeful Cormorant","marks":"bABBkBkGQEs","teams_right":2,"teams_wrong":0,"wrong_guesses":[]}','2026-12-25 11:43:07.056951');
CREATE TABLE login_failures (
	id INTEGER NOT NULL, 
	account VARCHAR(16) NOT NULL, 
	browser VARCHAR(32) NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_login_failures PRIMARY KEY (id)
);
INSERT INTO "login_failures" VALUES(1,'6382b3cc881412b7','eae54d36e78e1a50','2026-12-25 11:43:00.310787');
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
INSERT INTO "players" VALUES(1,'admin1','Sporty Ibex','ADMIN','$argon2id$v=19$m=19456,t=2,p=1$vDxGeuJfJGRSF/tAa4qeVA$Rqg/ieMm1vwSXbM9e7YoDK0WnbP/fLSn7Ok4l1qWAUA','1f63f13406ef79c9',NULL,'2026-12-25 11:42:58.904091',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES(2,'pupil2','Fearless Heron','PUPIL','$argon2id$v=19$m=19456,t=2,p=1$h62el3tD+FCmoFjEIFAoHQ$uD5kmQkQeRhC6yHckPNHUonQ0xy8j7cUhtFbf4ukR8M','237c944c628283fd',0,'2026-12-25 11:42:59.510682',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES(3,'pupil5','Daring Mallard','PUPIL','$argon2id$v=19$m=19456,t=2,p=1$0qAJn+2bp8dfQujsQrF90A$fT2sBHmlm7tW4KMR3OFM34YYuoEXSLjRNSCKTnX0HGU','c161b41c5724290f',1,'2026-12-25 11:42:59.570783',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES(4,'pupil3','Patient Condor','PUPIL','$argon2id$v=19$m=19456,t=2,p=1$udHqp3z6ml5mWCE4Pv/ONw$l1ty7zaWBLJO9xIPkUE08Nm4FPWTxmOwvuux+QnHWAI','36dea6dca517404a',2,'2026-12-25 11:42:59.586523',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES(5,'pupil4','Lucky Tapir','PUPIL','$argon2id$v=19$m=19456,t=2,p=1$0Q+HxzyYWbVxXz7chIvahA$mXy6+47K/jJ9g7AN3k7vOY3dxOhTRuI+WmzjTbt54c0','06df7b20ba1bd6f0',3,'2026-12-25 11:42:59.659677',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES(6,'pupil6','Chirpy Marmot','PUPIL','$argon2id$v=19$m=19456,t=2,p=1$m2pEShsfQlfNSQG74rUQRw$2DG/Oc3iTxNdRKQj7tnW8cCVUt/M7Er8QWj+m2e4P/E','715aaa99b72feff8',0,'2026-12-25 11:42:59.713379',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES(7,'pupil10','Poetic Antelope','PUPIL','$argon2id$v=19$m=19456,t=2,p=1$lTi4Bqs5l1cxXu7jBmBCWQ$GTeJ9EdG7kmFptkhL7xEcydxd/tcCKlzMWQG9YrncJw','46a9d071be85d505',1,'2026-12-25 11:42:59.792059',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES(8,'pupil7','Gleeful Cormorant','PUPIL','$argon2id$v=19$m=19456,t=2,p=1$roT9oQuekiZKwy5TPTv2Hg$shbTPCoO+GtcuJE741YruWcrutSxxD1u6IPBnElRVFk','dd5e6dec0e9d3fb5',2,'2026-12-25 11:42:59.862955',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES(9,'pupil8','Kind Armadillo','PUPIL','$argon2id$v=19$m=19456,t=2,p=1$erVm0VTaloAAFD9wZO7O7g$NVcqJ7JVuvoO1SzRV5rRwiB7Rg7SbvdJ/25tcvxkv8E','47443aeb3080f99e',3,'2026-12-25 11:42:59.931603',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES(10,'pupil9','Electric Dunlin','PUPIL','$argon2id$v=19$m=19456,t=2,p=1$q90TYO0GGYZKmbpOVdAMZA$aDMHH2+l7GUyK4vpsWePeTwNK3bTUnuH5ACpzjrFmlI','c0227c78624ec8af',0,'2026-12-25 11:42:59.956597',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL);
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
INSERT INTO "points" VALUES(1,2,0,'award',7,NULL,'award 926640a760d40f91','Kindness',NULL,'2026-12-25',1,'2026-12-25 11:43:00.012214');
INSERT INTO "points" VALUES(2,3,1,'mine',10,1,'room 1, player 3, team 1 level 1','',NULL,'2026-12-25',1,'2026-12-25 11:43:05.948905');
INSERT INTO "points" VALUES(3,7,1,'mine',10,1,'room 1, player 7, team 1 level 1','',NULL,'2026-12-25',1,'2026-12-25 11:43:05.948905');
INSERT INTO "points" VALUES(4,2,0,'mine',10,1,'room 1, player 2, team 1 level 1','',NULL,'2026-12-25',1,'2026-12-25 11:43:05.948905');
INSERT INTO "points" VALUES(5,10,0,'mine',10,1,'room 1, player 10, team 2 level 1','',NULL,'2026-12-25',1,'2026-12-25 11:43:05.948905');
INSERT INTO "points" VALUES(6,8,2,'mine',10,1,'room 1, player 8, team 2 level 1','',NULL,'2026-12-25',1,'2026-12-25 11:43:05.948905');
INSERT INTO "points" VALUES(7,9,3,'mine',10,1,'room 1, player 9, team 2 level 1','',NULL,'2026-12-25',1,'2026-12-25 11:43:05.948905');
INSERT INTO "points" VALUES(8,5,3,'mine',10,1,'room 1, player 5, team 3 level 1','',NULL,'2026-12-25',1,'2026-12-25 11:43:05.948905');
INSERT INTO "points" VALUES(9,6,0,'mine',10,1,'room 1, player 6, team 3 level 1','',NULL,'2026-12-25',1,'2026-12-25 11:43:05.948905');
INSERT INTO "points" VALUES(10,4,2,'mine',10,1,'room 1, player 4, team 3 level 1','',NULL,'2026-12-25',1,'2026-12-25 11:43:05.948905');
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
INSERT INTO "rankings" VALUES('all','mine',2,10,10);
INSERT INTO "rankings" VALUES('all','mine',3,10,10);
INSERT INTO "rankings" VALUES('all','mine',4,10,10);
INSERT INTO "rankings" VALUES('all','mine',5,10,10);
INSERT INTO "rankings" VALUES('all','mine',6,10,10);
INSERT INTO "rankings" VALUES('all','mine',7,10,10);
INSERT INTO "rankings" VALUES('all','mine',8,10,10);
INSERT INTO "rankings" VALUES('all','mine',9,10,10);
INSERT INTO "rankings" VALUES('all','mine',10,10,10);
INSERT INTO "rankings" VALUES('day 2026-12-25','mine',2,10,10);
INSERT INTO "rankings" VALUES('day 2026-12-25','mine',3,10,10);
INSERT INTO "rankings" VALUES('day 2026-12-25','mine',4,10,10);
INSERT INTO "rankings" VALUES('day 2026-12-25','mine',5,10,10);
INSERT INTO "rankings" VALUES('day 2026-12-25','mine',6,10,10);
INSERT INTO "rankings" VALUES('day 2026-12-25','mine',7,10,10);
INSERT INTO "rankings" VALUES('day 2026-12-25','mine',8,10,10);
INSERT INTO "rankings" VALUES('day 2026-12-25','mine',9,10,10);
INSERT INTO "rankings" VALUES('day 2026-12-25','mine',10,10,10);
INSERT INTO "rankings" VALUES('term 1','mine',2,10,10);
INSERT INTO "rankings" VALUES('term 1','mine',3,10,10);
INSERT INTO "rankings" VALUES('term 1','mine',4,10,10);
INSERT INTO "rankings" VALUES('term 1','mine',5,10,10);
INSERT INTO "rankings" VALUES('term 1','mine',6,10,10);
INSERT INTO "rankings" VALUES('term 1','mine',7,10,10);
INSERT INTO "rankings" VALUES('term 1','mine',8,10,10);
INSERT INTO "rankings" VALUES('term 1','mine',9,10,10);
INSERT INTO "rankings" VALUES('term 1','mine',10,10,10);
INSERT INTO "rankings" VALUES('week 2026-12-21','mine',2,10,10);
INSERT INTO "rankings" VALUES('week 2026-12-21','mine',3,10,10);
INSERT INTO "rankings" VALUES('week 2026-12-21','mine',4,10,10);
INSERT INTO "rankings" VALUES('week 2026-12-21','mine',5,10,10);
INSERT INTO "rankings" VALUES('week 2026-12-21','mine',6,10,10);
INSERT INTO "rankings" VALUES('week 2026-12-21','mine',7,10,10);
INSERT INTO "rankings" VALUES('week 2026-12-21','mine',8,10,10);
INSERT INTO "rankings" VALUES('week 2026-12-21','mine',9,10,10);
INSERT INTO "rankings" VALUES('week 2026-12-21','mine',10,10,10);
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
INSERT INTO "remarks" VALUES(1,'2026-12-25 11:43:08.545316',1,'said',10,'is it a kite','',NULL);
INSERT INTO "remarks" VALUES(2,'2026-12-25 11:43:08.561295',2,'said',2,'Once upon a frog','',NULL);
INSERT INTO "remarks" VALUES(3,'2026-12-25 11:43:08.561311',2,'said',4,'there was','',NULL);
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
INSERT INTO "rooms" VALUES(1,'V7MPX7','mine','CLASS',1,NULL,0,'2026-12-25 11:43:00.484942','2026-12-25 11:43:08.542643',NULL,1,'97b165257c6d2253',0.0,9,8.02030103800007,'{"version":1,"state_version":1,"room":{"occasion":"class","bot_seed":"959","door":{"is_locked":false,"allows_guests":false,"has_had_guests":false,"wants_listing":false,"watchers":"anyone"},"is_paused":false,"people":{"2":{"id":2,"nickname":"Fearless Heron","is_staff":false,"is_guest":false,"is_muted":false,"private_names":[]},"4":{"id":4,"nickname":"Patient Condor","is_staff":false,"is_guest":false,"is_muted":false,"private_names":[]},"5":{"id":5,"nickname":"Lucky Tapir","is_staff":false,"is_guest":false,"is_muted":false,"private_names":[]},"3":{"id":3,"nickname":"Daring Mallard","is_staff":false,"is_guest":false,"is_muted":false,"private_names":[]},"6":{"id":6,"nickname":"Chirpy Marmot","is_staff":false,"is_guest":false,"is_muted":false,"private_names":[]},"8":{"id":8,"nickname":"Gleeful Cormorant","is_staff":false,"is_guest":false,"is_muted":false,"private_names":[]},"9":{"id":9,"nickname":"Kind Armadillo","is_staff":false,"is_guest":false,"is_muted":false,"private_names":[]},"10":{"id":10,"nickname":"Electric Dunlin","is_staff":false,"is_guest":false,"is_muted":false,"private_names":[]},"7":{"id":7,"nickname":"Poetic Antelope","is_staff":false,"is_guest":false,"is_muted":false,"private_names":[]}},"muted_ids":[],"barred":{},"incidents":[],"incident_count":0,"bots_made":0},"state":{"settings":{"team_size":3,"draw_seconds":600.0,"words":"all","spectator_chat":"live","election_seconds":600.0,"reveal_seconds":1.0,"category_percent":50,"disconnect_seconds":90.0,"seat_seconds":900.0,"own_words":[],"own_category":""},"dice":{"seed":3315057041274648091,"rolls":15},"occasion":"class","phase":"drawing","phase_began_at":7.601564969000037,"phase_ends_at":607.601564969,"players":{"2":{"id":2,"nickname":"Fearless Heron","away_since":0.10934748999989097,"presence":"here","team_id":1,"planned_team":null,"times_drawn":0,"barred_through_round":0,"forfeited_level":null,"owed":{},"banked":10},"4":{"id":4,"nickname":"Patient Condor","away_since":0.4964529970000058,"presence":"here","team_id":3,"planned_team":null,"times_drawn":0,"barred_through_round":0,"forfeited_level":null,"owed":{},"banked":10},"5":{"id":5,"nickname":"Lucky Tapir","away_since":0.5895087890000923,"presence":"here","team_id":3,"planned_team":null,"times_drawn":1,"barred_through_round":4,"forfeited_level":null,"owed":{},"banked":10},"3":{"id":3,"nickname":"Daring Mallard","away_since":0.6808441890000267,"presence":"here","team_id":1,"planned_team":null,"times_drawn":2,"barred_through_round":8,"forfeited_level":null,"owed":{},"banked":10},"6":{"id":6,"nickname":"Chirpy Marmot","away_since":0.7800278360000448,"presence":"here","team_id":3,"planned_team":null,"times_drawn":1,"barred_through_round":6,"forfeited_level":null,"owed":{},"banked":10},"8":{"id":8,"nickname":"Gleeful Cormorant","away_since":0.8815037159999974,"presence":"here","team_id":2,"planned_team":null,"times_drawn":1,"barred_through_round":7,"forfeited_level":null,"owed":{},"banked":10},"9":{"id":9,"nickname":"Kind Armadillo","away_since":0.9900934570000572,"presence":"here","team_id":2,"planned_team":null,"times_drawn":0,"barred_through_round":0,"forfeited_level":null,"owed":{},"banked":10},"10":{"id":10,"nickname":"Electric Dunlin","away_since":1.0927470219999122,"presence":"here","team_id":2,"planned_team":null,"times_drawn":1,"barred_through_round":5,"forfeited_level":null,"owed":{},"banked":10},"7":{"id":7,"nickname":"Poetic Antelope","away_since":1.2039574109999194,"presence":"here","team_id":1,"planned_team":null,"times_drawn":0,"barred_through_round":0,"forfeited_level":null,"owed":{},"banked":10}},"teams":{"1":{"id":1,"slot":0,"player_ids":[3,7,2],"founders":{"3":"Daring Mallard","7":"Poetic Antelope","2":"Fearless Heron"},"level":2,"distance":50.0,"carried_shards":12,"banked_shards":10,"boost":1,"boost_rounds":0,"chat":[]},"2":{"id":2,"slot":1,"player_ids":[10,8,9],"founders":{"10":"Electric Dunlin","8":"Gleeful Cormorant","9":"Kind Armadillo"},"level":2,"distance":50.0,"carried_shards":12,"banked_shards":10,"boost":1,"boost_rounds":0,"chat":[{"id":1,"player_id":10,"nickname":"Electric Dunlin","team_slot":1,"text":"is it a kite","to_drawers":false}]},"3":{"id":3,"slot":2,"player_ids":[5,6,4],"founders":{"5":"Lucky Tapir","6":"Chirpy Marmot","4":"Patient Condor"},"level":2,"distance":50.0,"carried_shards":12,"banked_shards":10,"boost":1,"boost_rounds":0,"chat":[]}},"past_teams":[],"teams_formed":3,"bag":[],"round":{"number":6,"team_id":1,"team_slot":0,"word":{"text":"robot","category":"Toys and playtime","other_forms":["robots"]},"votes":{"3":3,"7":3,"2":3},"drawer_id":3,"drawer_nickname":"Daring Mallard","category_is_shown":false,"ballots":{"2":{"locks":{"10":"robot"},"pools":{"robot":{"text":"robot","reached":[1]}},"lock_count":1,"final_guess":null,"submitted_at":0}},"results":[],"void":null},"board":{"marks":["bABAAAAZAOE"],"ink_used":2,"was_drawn_on":true},"voids_in_a_row":0,"used_words":["library","astronaut","belt","glasses","unicycle","robot"],"chat":[{"id":1,"player_id":10,"nickname":"Electric Dunlin","team_slot":1,"text":"is it a kite","to_drawers":false}],"lines_said":1,"chat_is_on":true,"reports":[],"released_chat":[]}}');
INSERT INTO "rooms" VALUES(2,'THW3XH','zibbit','CLASS',1,NULL,0,'2026-12-25 11:43:01.825271','2026-12-25 11:43:08.555288',NULL,1,'97b165257c6d2253',0.0,4,6.69954259899986936943e+00,'{"version":1,"state_version":1,"room":{"occasion":"class","bot_seed":"6312","door":{"is_locked":false,"allows_guests":false,"has_had_guests":false,"wants_listing":false,"watchers":"anyone"},"is_paused":false,"people":{"2":{"id":2,"nickname":"Fearless Heron","is_staff":false,"is_guest":false,"is_muted":false,"private_names":[]},"4":{"id":4,"nickname":"Patient Condor","is_staff":false,"is_guest":false,"is_muted":false,"private_names":[]},"5":{"id":5,"nickname":"Lucky Tapir","is_staff":false,"is_guest":false,"is_muted":false,"private_names":[]},"3":{"id":3,"nickname":"Daring Mallard","is_staff":false,"is_guest":false,"is_muted":false,"private_names":[]}},"muted_ids":[],"barred":{},"incidents":[],"incident_count":0,"bots_made":0},"state":{"settings":{"game_seconds":600.0,"break_seconds":60.0,"opening_line":"","decay_seconds":600.0,"votes_needed":0,"flags_needed":0,"cooldown_seconds":20.0},"awaits_start":false,"status":"IN_PLAY","round":1,"began_at":6.353978323999854,"players":{"2":{"id":2,"nickname":"Fearless Heron","away_since":null,"is_present":true,"points":0},"4":{"id":4,"nickname":"Patient Condor","away_since":null,"is_present":true,"points":0},"5":{"id":5,"nickname":"Lucky Tapir","away_since":null,"is_present":true,"points":0},"3":{"id":3,"nickname":"Daring Mallard","away_since":null,"is_present":true,"points":0}},"took_part":[2,4,5,3],"proposals":{"6":{"id":6,"author_id":4,"phrase":"there was","pad":3,"expires_at":606.4733859639998,"still_until":0,"voter_ids":[]}},"ripples":{"2":{"proposal_id":1,"phrase":"Once upon a frog","was_accepted":true,"until":7.922194349999927}},"cooldowns":{"onceuponafrog":26.37569722699982,"therewas":26.473385963999817},"words":[{"id":2,"text":"Once","author_id":2,"flagger_ids":[4],"falls_until":null},{"id":3,"text":"upon","author_id":2,"flagger_ids":[],"falls_until":null},{"id":4,"text":"a","author_id":2,"flagger_ids":[],"falls_until":null},{"id":5,"text":"frog","author_id":2,"flagger_ids":[],"falls_until":null}],"last_id":6}}');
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
INSERT INTO "word_lists" VALUES(1,'Rivers','[["delta"], ["bank"], ["source", "spring"]]');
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
