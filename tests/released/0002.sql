BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE boards (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	channel_id BIGINT, 
	post_id BIGINT, 
	ping_id BIGINT, 
	gm_id BIGINT NOT NULL, 
	revision BIGINT NOT NULL, 
	pings BIGINT NOT NULL, 
	state TEXT NOT NULL, 
	touched_at DOUBLE NOT NULL
);
INSERT INTO "boards" VALUES(1,1456074443980800011,1456074443980800082,1456074443980800084,1456074443980800014,4,1,'{"format": 1, "list_name": "plambeck", "gm": 1456074443980800014, "figures": [{"id": 1, "name": "Aldo", "owner": 1456074443980800012, "side": "Players", "adjdx": 13, "situation": {"status": "disengaged", "moved": null, "ma": 10, "posture": "standing", "weapon": "melee"}, "out": false, "new_weapon": false, "letter": null, "allowed": false, "taken": false, "dx_change": 0, "tiebreak": [], "fell": false, "freed": false}, {"id": 2, "name": "Orc 1", "owner": 1456074443980800014, "side": "Foes", "adjdx": 11, "situation": {"status": "disengaged", "moved": null, "ma": 10, "posture": "standing", "weapon": null}, "out": false, "new_weapon": false, "letter": null, "allowed": false, "taken": false, "dx_change": 0, "tiebreak": [], "fell": false, "freed": false}, {"id": 3, "name": "Orc 2", "owner": 1456074443980800014, "side": "Foes", "adjdx": 11, "situation": {"status": "disengaged", "moved": null, "ma": 10, "posture": "standing", "weapon": null}, "out": false, "new_weapon": false, "letter": null, "allowed": false, "taken": false, "dx_change": 0, "tiebreak": [], "fell": false, "freed": false}], "added": 3, "turn": 1, "phase": "actions", "beat": 2, "initiative": [["Foes", [6]], ["Players", [4]]], "acted": [], "first": [], "again": []}',1800000000.0);
CREATE TABLE facts (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "facts" VALUES('commands','1e1096c96bf5446645850ecf9790e141fde0440ca7ca87326d18fd62c5fb677f');
CREATE TABLE matches (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	guild_id BIGINT, 
	channel_id BIGINT, 
	red_id BIGINT, 
	blue_id BIGINT, 
	stage TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	ruleset TEXT NOT NULL, 
	riders TEXT NOT NULL, 
	steps TEXT NOT NULL, 
	pace TEXT, 
	level TEXT, 
	ending TEXT, 
	winner TEXT, 
	tilts BIGINT NOT NULL, 
	seed BIGINT NOT NULL, 
	post_tilt BIGINT NOT NULL, 
	alarms BIGINT NOT NULL, 
	parent_id BIGINT, 
	thread_id BIGINT, 
	challenge_id BIGINT, 
	post_id BIGINT, 
	threaded BOOLEAN NOT NULL, 
	channel_lost BOOLEAN NOT NULL, 
	rated BOOLEAN NOT NULL, 
	asked_at DOUBLE NOT NULL, 
	alarm_at DOUBLE, 
	ended_at DOUBLE
);
INSERT INTO "matches" VALUES(1,1456074443980800008,1456074443980800011,1456074443980800012,1456074443980800013,'over','rated','standard-1','{"red": {"name": "Ann", "draft": {}, "sealed": null, "dm_id": 1456074443980800026, "dms_closed": false, "words_only": false, "rating": [1000, 1105]}, "blue": {"name": "Bob", "draft": {}, "sealed": null, "dm_id": 1456074443980800028, "dms_closed": false, "words_only": false, "rating": [1000, 895]}}','[{"red": "A5", "blue": "D5"}, {"red": "left:A4 spur lean:right", "blue": "right:D5 canter rise"}, {"red": "feint:A3 spur steady", "blue": "feint:C4 canter move-shield:outward"}, {"red": "down:B2 canter rise", "blue": "left:C3 spur lean:left"}, {"red": "right:B3 veer-right parry", "blue": "left:C2 canter parry"}]','slow',NULL,'played','red',1,276337731199862867,1,0,NULL,NULL,1456074443980800023,1456074443980800025,0,0,1,1800000000.0,NULL,1800000000.0);
INSERT INTO "matches" VALUES(2,1456074443980800008,1456074443980800011,1456074443980800014,1456074443980800013,'challenge','rated','standard-1','{"red": {"name": "Cat", "draft": {}, "sealed": null, "dm_id": null, "dms_closed": false, "words_only": true, "rating": null}, "blue": {"name": "Bob", "draft": {}, "sealed": null, "dm_id": null, "dms_closed": false, "words_only": false, "rating": null}}','[]','slow',NULL,NULL,NULL,3,998392577096893540,0,0,NULL,NULL,1456074443980800086,NULL,0,0,0,1800000000.0,1800259200.0,NULL);
INSERT INTO "matches" VALUES(3,1456074443980800008,1456074443980800011,1456074443980800014,NULL,'riding','practice','standard-1','{"red": {"name": "Cat", "draft": {}, "sealed": null, "dm_id": 1456074443980800089, "dms_closed": false, "words_only": true, "rating": null}, "blue": {"name": "Herald''s page", "draft": {}, "sealed": "D1", "dm_id": null, "dms_closed": false, "words_only": false, "rating": null}}','[]',NULL,'page',NULL,NULL,1,281528584884683553,1,0,NULL,NULL,NULL,1456074443980800088,0,0,0,1800000000.0,1800604800.0,NULL);
INSERT INTO "matches" VALUES(4,1456074443980800008,1456074443980800011,1456074443980800012,1456074443980800013,'riding','rated','standard-1','{"red": {"name": "Ann", "draft": {"aim": "feint:A3", "horse": "spur", "knight": "steady"}, "sealed": "feint:A3 spur steady", "dm_id": 1456074443980800026, "dms_closed": false, "words_only": false, "rating": null}, "blue": {"name": "Bob", "draft": {"aim": "feint:C4", "horse": "canter", "knight": "move-shield:outward"}, "sealed": null, "dm_id": 1456074443980800028, "dms_closed": false, "words_only": false, "rating": null}}','[{"red": "A5", "blue": "D5"}, {"red": "left:A4 spur lean:right", "blue": "right:D5 canter rise"}]','slow',NULL,NULL,NULL,1,3932179936135139297,1,0,NULL,NULL,1456074443980800093,1456074443980800095,0,0,0,1800000000.0,1800072000.0,NULL);
CREATE TABLE members (
	user_id BIGINT NOT NULL, 
	words_only BOOLEAN NOT NULL, 
	PRIMARY KEY (user_id)
);
INSERT INTO "members" VALUES(1456074443980800014,1);
CREATE TABLE outbox (
	id INTEGER NOT NULL, 
	topic TEXT NOT NULL, 
	lane TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	reader TEXT NOT NULL, 
	nonce TEXT NOT NULL, 
	subject BIGINT NOT NULL, 
	step BIGINT NOT NULL, 
	attempts BIGINT NOT NULL, 
	due_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "outbox" VALUES(1,'match','channel','tilt','','5ac62427228b850a0c821fa5',4,2,1,1800000001.0);
CREATE TABLE servers (
	guild_id BIGINT NOT NULL, 
	channels JSON NOT NULL, 
	threads BOOLEAN NOT NULL, 
	pace TEXT NOT NULL, 
	tilts BIGINT NOT NULL, 
	option_list TEXT NOT NULL, 
	PRIMARY KEY (guild_id)
);
INSERT INTO "servers" VALUES(1456074443980800008,'[]',0,'slow',1,'plambeck');
CREATE TABLE standings (
	guild_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	mu DOUBLE NOT NULL, 
	sigma DOUBLE NOT NULL, 
	wins BIGINT NOT NULL, 
	losses BIGINT NOT NULL, 
	draws BIGINT NOT NULL, 
	unhorsings BIGINT NOT NULL, 
	PRIMARY KEY (guild_id, user_id)
);
INSERT INTO "standings" VALUES(1456074443980800008,1456074443980800012,'Ann',2.76353894931404973087e+01,8.06590141354368,1,0,0,1);
INSERT INTO "standings" VALUES(1456074443980800008,1456074443980800013,'Bob',2.23646105068595026912e+01,8.06590141354368,0,1,0,0);
CREATE INDEX ix_outbox_nonce ON outbox (nonce);
CREATE INDEX ix_matches_alarm_at ON matches (alarm_at);
CREATE INDEX ix_matches_red_id_ended_at ON matches (red_id, ended_at);
CREATE INDEX ix_matches_blue_id_ended_at ON matches (blue_id, ended_at);
CREATE INDEX ix_matches_guild_id_ended_at ON matches (guild_id, ended_at);
CREATE INDEX ix_matches_red_id_blue_id_guild_id ON matches (red_id, blue_id, guild_id);
CREATE INDEX ix_standings_guild_id_mu ON standings (guild_id, mu);
CREATE UNIQUE INDEX ix_boards_channel_id ON boards (channel_id);
CREATE INDEX ix_boards_touched_at ON boards (touched_at);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('matches',4);
INSERT INTO "sqlite_sequence" VALUES('boards',1);
COMMIT;
