BEGIN TRANSACTION;
CREATE TABLE browsers (
	token_hash TEXT NOT NULL, 
	person_id TEXT NOT NULL, 
	PRIMARY KEY (token_hash)
);
INSERT INTO "browsers" VALUES('e33cdf9c7f7120b98e8c78408953e07f','8f7e553f319087f851ea292b9efa81b7');
INSERT INTO "browsers" VALUES('e26d2da3ab585c9840b157a4a9b5639f','70d689dbaf5b161ec14504c70605c90b');
CREATE TABLE club_games (
	club_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	state TEXT NOT NULL, 
	room_id TEXT, 
	game INTEGER, 
	import_id TEXT, 
	PRIMARY KEY (club_id, number)
);
CREATE TABLE club_imports (
	id TEXT NOT NULL, 
	club_id TEXT NOT NULL, 
	sheets TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	added INTEGER, 
	PRIMARY KEY (id)
);
CREATE TABLE club_people (
	person_id TEXT NOT NULL, 
	club_id TEXT NOT NULL, 
	PRIMARY KEY (person_id, club_id)
);
CREATE TABLE club_rooms (
	room_id TEXT NOT NULL, 
	club_id TEXT NOT NULL, 
	utc_offset INTEGER NOT NULL, 
	PRIMARY KEY (room_id)
);
CREATE TABLE clubs (
	id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	state TEXT NOT NULL, 
	invite TEXT NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (invite)
);
CREATE TABLE dailies (
	day DATE NOT NULL, 
	notation TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	seed BIGINT NOT NULL, 
	PRIMARY KEY (day)
);
CREATE TABLE daily_entries (
	person_id TEXT NOT NULL, 
	day DATE NOT NULL, 
	room_id TEXT NOT NULL, 
	bid INTEGER, 
	taken INTEGER, 
	PRIMARY KEY (person_id, day)
);
CREATE TABLE daily_replies (
	day DATE NOT NULL, 
	position TEXT NOT NULL, 
	move TEXT NOT NULL, 
	PRIMARY KEY (day, position)
);
CREATE TABLE deals (
	room_id TEXT NOT NULL, 
	game INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	notation TEXT NOT NULL, 
	seats TEXT NOT NULL, 
	playoff BOOLEAN NOT NULL, by_computer TEXT DEFAULT '[]' NOT NULL, line TEXT, 
	PRIMARY KEY (room_id, game, number)
);
CREATE TABLE games (
	room_id TEXT NOT NULL, 
	game INTEGER NOT NULL, 
	record TEXT NOT NULL, 
	played_at DOUBLE NOT NULL, 
	PRIMARY KEY (room_id, game)
);
INSERT INTO "games" VALUES('gza9mbef1zw8tj78',1,'{"kind":"pad","status":"playing","rules":{"preset":"river","schedule":"2,3,4","cap":null,"full_deck":false,"hook":true,"hook_from":1,"bidding":"in-turn","scoring":"exact","zero_scores_five":false,"trump":"turned","play":"free","blind":false,"playoff":false,"made":null,"made_zero":null,"missed":null,"missed_under":null,"deck":"standard","first_bid":"left","first_lead":"left"},"hand_number":3,"hand_count":4,"standings":[{"name":"Ann","level":null,"total":10,"rank":2,"starting_score":0,"key":0},{"name":"Bo","level":null,"total":10,"rank":2,"starting_score":0,"key":1},{"name":"Cy","level":null,"total":10,"rank":2,"starting_score":0,"key":2},{"name":"Di","level":null,"total":20,"rank":1,"starting_score":0,"key":3}],"winners":[],"ended_early":false,"day":null,"lines":[{"number":1,"cards":5,"dealer":3,"trump":null,"playoff":false,"cells":[{"bid":0,"taken":5,"points":0,"total":0,"adjustments":[]},{"bid":0,"taken":0,"points":10,"total":10,"adjustments":[]},{"bid":0,"taken":0,"points":10,"total":10,"adjustments":[]},{"bid":0,"taken":0,"points":10,"total":10,"adjustments":[]}],"turned":true,"scored":true},{"number":2,"cards":2,"dealer":0,"trump":null,"playoff":false,"cells":[{"bid":0,"taken":0,"points":10,"total":10,"adjustments":[]},null,{"bid":0,"taken":2,"points":0,"total":10,"adjustments":[]},{"bid":0,"taken":0,"points":10,"total":20,"adjustments":[]}],"turned":true,"scored":true}]}',1.79875990160227131844e+09);
INSERT INTO "games" VALUES('dqwyswaux6d4s8s8',1,'{"kind":"pad","status":"over","rules":{"preset":"river","schedule":"13","cap":null,"full_deck":false,"hook":true,"hook_from":1,"bidding":"in-turn","scoring":"exact","zero_scores_five":false,"trump":"turned","play":"free","blind":false,"playoff":false,"made":null,"made_zero":null,"missed":null,"missed_under":null,"deck":"standard","first_bid":"left","first_lead":"left"},"hand_number":1,"hand_count":1,"standings":[{"name":"Ann","level":null,"total":10,"rank":1,"starting_score":0,"key":0},{"name":"Bo","level":null,"total":10,"rank":1,"starting_score":0,"key":1},{"name":"Cy","level":null,"total":10,"rank":1,"starting_score":0,"key":2},{"name":"Di","level":null,"total":10,"rank":1,"starting_score":0,"key":3},{"name":"Eve","level":null,"total":0,"rank":5,"starting_score":0,"key":4}],"winners":[0,1,2,3],"ended_early":false,"day":null,"lines":[{"number":1,"cards":10,"dealer":3,"trump":null,"playoff":false,"cells":[{"bid":0,"taken":0,"points":10,"total":10,"adjustments":[]},{"bid":0,"taken":0,"points":10,"total":10,"adjustments":[]},{"bid":0,"taken":0,"points":10,"total":10,"adjustments":[]},{"bid":0,"taken":0,"points":10,"total":10,"adjustments":[]},{"bid":0,"taken":10,"points":0,"total":0,"adjustments":[]}],"turned":false,"scored":true}]}',1.7987599017522559166e+09);
INSERT INTO "games" VALUES('dqwyswaux6d4s8s8',2,'{"kind":"pad","status":"over","rules":{"preset":"river","schedule":"10","cap":null,"full_deck":false,"hook":true,"hook_from":1,"bidding":"in-turn","scoring":"exact","zero_scores_five":false,"trump":"turned","play":"free","blind":false,"playoff":false,"made":null,"made_zero":null,"missed":null,"missed_under":null,"deck":"standard","first_bid":"left","first_lead":"left"},"hand_number":1,"hand_count":1,"standings":[{"name":"Ann","level":null,"total":0,"rank":5,"starting_score":0,"key":0},{"name":"Bo","level":null,"total":10,"rank":1,"starting_score":0,"key":1},{"name":"Cy","level":null,"total":10,"rank":1,"starting_score":0,"key":2},{"name":"Di","level":null,"total":10,"rank":1,"starting_score":0,"key":3},{"name":"Eve","level":null,"total":10,"rank":1,"starting_score":0,"key":4}],"winners":[1,2,3,4],"ended_early":false,"day":null,"lines":[{"number":1,"cards":10,"dealer":4,"trump":null,"playoff":false,"cells":[{"bid":0,"taken":10,"points":0,"total":0,"adjustments":[]},{"bid":0,"taken":0,"points":10,"total":10,"adjustments":[]},{"bid":0,"taken":0,"points":10,"total":10,"adjustments":[]},{"bid":0,"taken":0,"points":10,"total":10,"adjustments":[]},{"bid":0,"taken":0,"points":10,"total":10,"adjustments":[]}],"turned":true,"scored":true}]}',1.79875990195329260826e+09);
INSERT INTO "games" VALUES('dqwyswaux6d4s8s8',3,'{"kind":"pad","status":"playing","rules":{"preset":"river","schedule":"10","cap":null,"full_deck":false,"hook":true,"hook_from":1,"bidding":"in-turn","scoring":"exact","zero_scores_five":false,"trump":"turned","play":"free","blind":false,"playoff":false,"made":null,"made_zero":null,"missed":null,"missed_under":null,"deck":"standard","first_bid":"left","first_lead":"left"},"hand_number":1,"hand_count":1,"standings":[{"name":"Ann","level":null,"total":0,"rank":1,"starting_score":0,"key":0},{"name":"Bo","level":null,"total":0,"rank":1,"starting_score":0,"key":1},{"name":"Cy","level":null,"total":0,"rank":1,"starting_score":0,"key":2},{"name":"Di","level":null,"total":0,"rank":1,"starting_score":0,"key":3},{"name":"Eve","level":null,"total":0,"rank":1,"starting_score":0,"key":4}],"winners":[],"ended_early":false,"day":null,"lines":[]}',1.79875990205394411087e+09);
INSERT INTO "games" VALUES('vm02rvce2kgb47ao',1,'{"kind":"pad","status":"over","rules":{"preset":"river","schedule":"13","cap":null,"full_deck":false,"hook":true,"hook_from":1,"bidding":"in-turn","scoring":"exact","zero_scores_five":false,"trump":"turned","play":"free","blind":false,"playoff":false,"made":null,"made_zero":null,"missed":null,"missed_under":null,"deck":"standard","first_bid":"left","first_lead":"left"},"hand_number":1,"hand_count":1,"standings":[{"name":"Ann","level":null,"total":10,"rank":1,"starting_score":0,"key":0},{"name":"Bo","level":null,"total":10,"rank":1,"starting_score":0,"key":1},{"name":"Cy","level":null,"total":10,"rank":1,"starting_score":0,"key":2},{"name":"Di","level":null,"total":10,"rank":1,"starting_score":0,"key":3},{"name":"Eve","level":null,"total":0,"rank":5,"starting_score":0,"key":4}],"winners":[0,1,2,3],"ended_early":false,"day":null,"lines":[{"number":1,"cards":10,"dealer":3,"trump":null,"playoff":false,"cells":[{"bid":0,"taken":0,"points":10,"total":10,"adjustments":[]},{"bid":0,"taken":0,"points":10,"total":10,"adjustments":[]},{"bid":0,"taken":0,"points":10,"total":10,"adjustments":[]},{"bid":0,"taken":0,"points":10,"total":10,"adjustments":[]},{"bid":0,"taken":10,"points":0,"total":0,"adjustments":[]}],"turned":false,"scored":true}]}',1.79875990232814645767e+09);
INSERT INTO "games" VALUES('vm02rvce2kgb47ao',2,'{"kind":"pad","status":"playing","rules":{"preset":"river","schedule":"10","cap":null,"full_deck":false,"hook":true,"hook_from":1,"bidding":"in-turn","scoring":"exact","zero_scores_five":false,"trump":"turned","play":"free","blind":false,"playoff":false,"made":null,"made_zero":null,"missed":null,"missed_under":null,"deck":"standard","first_bid":"left","first_lead":"left"},"hand_number":1,"hand_count":1,"standings":[{"name":"Ann","level":null,"total":0,"rank":1,"starting_score":0,"key":0},{"name":"Bo","level":null,"total":0,"rank":1,"starting_score":0,"key":1},{"name":"Cy","level":null,"total":0,"rank":1,"starting_score":0,"key":2},{"name":"Di","level":null,"total":0,"rank":1,"starting_score":0,"key":3},{"name":"Eve","level":null,"total":0,"rank":1,"starting_score":0,"key":4}],"winners":[],"ended_early":false,"day":null,"lines":[]}',1.79875990234626936913e+09);
CREATE TABLE hands_played (
	room_id TEXT NOT NULL, 
	game INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	person_id TEXT NOT NULL, 
	bid INTEGER NOT NULL, 
	taken INTEGER NOT NULL, 
	minded BOOLEAN NOT NULL, 
	helped BOOLEAN NOT NULL, grade TEXT, faults TEXT, unsolved_since DOUBLE, 
	PRIMARY KEY (room_id, game, number, seat)
);
CREATE TABLE house_rules (
	person_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	rules TEXT NOT NULL, 
	PRIMARY KEY (person_id, name)
);
CREATE TABLE ohhell_format (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT ohhell_format_pkc PRIMARY KEY (version_num)
);
INSERT INTO "ohhell_format" VALUES('4');
CREATE TABLE participants (
	person_id TEXT NOT NULL, 
	room_id TEXT NOT NULL, 
	game INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	is_over BOOLEAN NOT NULL, 
	seated BOOLEAN NOT NULL, 
	seat INTEGER, 
	named TEXT NOT NULL, 
	hands INTEGER NOT NULL, 
	bids_made INTEGER NOT NULL, 
	finished BOOLEAN NOT NULL, 
	won BOOLEAN NOT NULL, 
	played_at DOUBLE NOT NULL, 
	removed BOOLEAN NOT NULL, 
	PRIMARY KEY (person_id, room_id, game)
)
 WITHOUT ROWID

;
INSERT INTO "participants" VALUES('70d689dbaf5b161ec14504c70605c90b','dqwyswaux6d4s8s8',2,'pad',1,1,NULL,'',0,0,0,0,1.79875990203741049767e+09,0);
INSERT INTO "participants" VALUES('70d689dbaf5b161ec14504c70605c90b','dqwyswaux6d4s8s8',3,'pad',0,1,NULL,'',0,0,0,0,1.79875990205394411087e+09,0);
INSERT INTO "participants" VALUES('8f7e553f319087f851ea292b9efa81b7','dqwyswaux6d4s8s8',1,'pad',1,1,NULL,'',0,0,0,0,1.79875990164860987663e+09,0);
INSERT INTO "participants" VALUES('8f7e553f319087f851ea292b9efa81b7','dqwyswaux6d4s8s8',2,'pad',1,0,NULL,'',0,0,0,0,1.79875990183548927307e+09,0);
INSERT INTO "participants" VALUES('8f7e553f319087f851ea292b9efa81b7','gza9mbef1zw8tj78',1,'pad',0,1,NULL,'',0,0,0,0,1.79875990109090900421e+09,0);
INSERT INTO "participants" VALUES('8f7e553f319087f851ea292b9efa81b7','vm02rvce2kgb47ao',1,'pad',1,1,NULL,'',0,0,0,0,1798759902.09006,0);
INSERT INTO "participants" VALUES('8f7e553f319087f851ea292b9efa81b7','vm02rvce2kgb47ao',2,'pad',0,1,NULL,'',0,0,0,0,1.79875990234626936913e+09,0);
CREATE TABLE people (
	id TEXT NOT NULL, 
	name TEXT, 
	key_offered BOOLEAN NOT NULL, 
	merged_into TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "people" VALUES('8f7e553f319087f851ea292b9efa81b7',NULL,0,NULL);
INSERT INTO "people" VALUES('70d689dbaf5b161ec14504c70605c90b',NULL,0,NULL);
CREATE TABLE recovery_keys (
	key_hash TEXT NOT NULL, 
	person_id TEXT NOT NULL, 
	PRIMARY KEY (key_hash)
);
CREATE TABLE reviews (
	room_id TEXT NOT NULL, 
	game INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	review TEXT NOT NULL, 
	PRIMARY KEY (room_id, game, number, seat)
);
CREATE TABLE room_people (
	person_id TEXT NOT NULL, 
	room_id TEXT NOT NULL, 
	PRIMARY KEY (person_id, room_id)
);
INSERT INTO "room_people" VALUES('8f7e553f319087f851ea292b9efa81b7','gza9mbef1zw8tj78');
INSERT INTO "room_people" VALUES('8f7e553f319087f851ea292b9efa81b7','dqwyswaux6d4s8s8');
INSERT INTO "room_people" VALUES('70d689dbaf5b161ec14504c70605c90b','dqwyswaux6d4s8s8');
INSERT INTO "room_people" VALUES('8f7e553f319087f851ea292b9efa81b7','vm02rvce2kgb47ao');
CREATE TABLE rooms (
	id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	state TEXT NOT NULL, 
	code TEXT, 
	invite TEXT, 
	claim_at DOUBLE, saved_at DOUBLE, 
	PRIMARY KEY (id), 
	UNIQUE (code), 
	UNIQUE (invite)
);
INSERT INTO "rooms" VALUES('gza9mbef1zw8tj78',12,'{"game_number":1,"rules":{"preset":"river","schedule":"2,3,4","cap":null,"full_deck":false,"hook":true,"hook_from":1,"bidding":"in-turn","scoring":"exact","zero_scores_five":false,"trump":"turned","play":"free","blind":false,"playoff":false,"made":null,"made_zero":null,"missed":null,"missed_under":null,"deck":"standard","first_bid":"left","first_lead":"left"},"names":["Ann","Bo","Cy","Di"],"dealer":3,"folded":null,"entries":[{"id":"0","what":"sits-out","hand":2,"player":1,"out":true},{"id":"1","what":"adds-hand","hand":1,"cards":5},{"id":"2","what":"bid","hand":1,"player":0,"bid":0},{"id":"3","what":"bid","hand":1,"player":1,"bid":0},{"id":"4","what":"bid","hand":1,"player":2,"bid":0},{"id":"5","what":"bid","hand":1,"player":3,"bid":0},{"id":"6","what":"result","hand":1,"took":[{"player":1,"taken":0},{"player":2,"taken":0},{"player":3,"taken":0}]},{"id":"7","what":"bid","hand":2,"player":2,"bid":0},{"id":"8","what":"bid","hand":2,"player":3,"bid":0},{"id":"9","what":"bid","hand":2,"player":0,"bid":0},{"id":"10","what":"result","hand":2,"took":[{"player":3,"taken":0},{"player":0,"taken":0}]}],"played_at":1798759901.6022713,"form":"pad","id":"gza9mbef1zw8tj78","version":12,"invite":"j20q2q3j0mbfgm6o","code":"ZXTH","watchers":[],"touched_at":1798759901.6022713,"lapses_at":null,"keys":[],"closed":false,"keeper":"8f7e553f319087f851ea292b9efa81b7","past_keepers":[],"volunteers":[],"declined":[],"earlier":null,"fingerprints":"ePPQhZ+V5QFEweYV1xldk1VHmjDp3rhEPZaQ11lZzYJCcPzVdv41ywL5hQMqTWS9n2ghfeZhaJZjRNkl5CZYfLiy"}','ZXTH','j20q2q3j0mbfgm6o',1.79884630460227131844e+09,1.79875990160227131844e+09);
INSERT INTO "rooms" VALUES('dqwyswaux6d4s8s8',19,'{"game_number":3,"rules":{"preset":"river","schedule":"10","cap":null,"full_deck":false,"hook":true,"hook_from":1,"bidding":"in-turn","scoring":"exact","zero_scores_five":false,"trump":"turned","play":"free","blind":false,"playoff":false,"made":null,"made_zero":null,"missed":null,"missed_under":null,"deck":"standard","first_bid":"left","first_lead":"left"},"names":["Ann","Bo","Cy","Di","Eve"],"dealer":0,"folded":null,"entries":[],"played_at":1798759902.053944,"form":"pad","id":"dqwyswaux6d4s8s8","version":19,"invite":"oz5m3x1z1leoanxf","code":"HBTP","watchers":["70d689dbaf5b161ec14504c70605c90b","8f7e553f319087f851ea292b9efa81b7"],"touched_at":1798759902.053944,"lapses_at":null,"keys":[],"closed":false,"keeper":"70d689dbaf5b161ec14504c70605c90b","past_keepers":[],"volunteers":[],"declined":[],"earlier":null,"fingerprints":"mfDZqiiZTp6CDjrwbY2kfnYA4WP8cV7pd/b70JZo6+eniWbgutMxkgk5zJx8J17KCwVay+f5FI7alWMP/kkV6RLxwejP01HXb0KgeJp8"}','HBTP','oz5m3x1z1leoanxf',1.79884630505394411087e+09,1.79875990205394411087e+09);
INSERT INTO "rooms" VALUES('vm02rvce2kgb47ao',10,'{"game_number":2,"rules":{"preset":"river","schedule":"10","cap":null,"full_deck":false,"hook":true,"hook_from":1,"bidding":"in-turn","scoring":"exact","zero_scores_five":false,"trump":"turned","play":"free","blind":false,"playoff":false,"made":null,"made_zero":null,"missed":null,"missed_under":null,"deck":"standard","first_bid":"left","first_lead":"left"},"names":["Ann","Bo","Cy","Di","Eve"],"dealer":4,"folded":null,"entries":[],"played_at":1798759902.3462694,"form":"pad","id":"vm02rvce2kgb47ao","version":10,"invite":"ofi46dzlquodic6b","code":"PTGD","watchers":[],"touched_at":1798759902.3462694,"lapses_at":null,"keys":[],"closed":false,"keeper":"8f7e553f319087f851ea292b9efa81b7","past_keepers":[],"volunteers":[],"declined":[],"earlier":{"game_number":1,"rules":{"preset":"river","schedule":"13","cap":null,"full_deck":false,"hook":true,"hook_from":1,"bidding":"in-turn","scoring":"exact","zero_scores_five":false,"trump":"turned","play":"free","blind":false,"playoff":false,"made":null,"made_zero":null,"missed":null,"missed_under":null,"deck":"standard","first_bid":"left","first_lead":"left"},"names":["Ann","Bo","Cy","Di","Eve"],"dealer":3,"folded":{"rules":{"preset":"river","schedule":"13","cap":null,"full_deck":false,"hook":true,"hook_from":1,"bidding":"in-turn","scoring":"exact","zero_scores_five":false,"trump":"turned","play":"free","blind":false,"playoff":false,"made":null,"made_zero":null,"missed":null,"missed_under":null,"deck":"standard","first_bid":"left","first_lead":"left"},"columns":[{"key":0,"name":"Ann","starting_score":0,"joins":1,"leaves":null,"sits_out":[]},{"key":1,"name":"Bo","starting_score":0,"joins":1,"leaves":null,"sits_out":[]},{"key":2,"name":"Cy","starting_score":0,"joins":1,"leaves":null,"sits_out":[]},{"key":3,"name":"Di","starting_score":0,"joins":1,"leaves":null,"sits_out":[]},{"key":4,"name":"Eve","starting_score":0,"joins":1,"leaves":null,"sits_out":[]}],"began":5,"sizes":[{"cards":10,"firm":true}],"last_hand":1,"dealers":{"1":3},"marks":{"1":{"bids":{"0":0,"1":0,"2":0,"3":0,"4":0},"result":{"0":0,"1":0,"2":0,"3":0,"4":10},"adjustments":{}}},"playoff_winner":null},"entries":[],"played_at":1798759902.3281465},"fingerprints":"/fit007722v5UWf+A9/WTGCls6WrVGf8nKdAhB3RE+cyjzBZFtjiysJs"}','PTGD','ofi46dzlquodic6b',1.79884630534626936913e+09,1.79875990240468239784e+09);
CREATE TABLE transfers (
	token_hash TEXT NOT NULL, 
	person_id TEXT NOT NULL, 
	expires_at DOUBLE NOT NULL, 
	PRIMARY KEY (token_hash)
);
CREATE INDEX ix_rooms_claim_at ON rooms (claim_at);
CREATE INDEX ix_people_merged_into ON people (merged_into);
CREATE INDEX ix_browsers_person_id ON browsers (person_id);
CREATE INDEX ix_recovery_keys_person_id ON recovery_keys (person_id);
CREATE INDEX ix_room_people_room_id ON room_people (room_id);
CREATE INDEX ix_participants_game ON participants (room_id, game);
CREATE INDEX ix_participants_latest ON participants (person_id, played_at);
CREATE INDEX ix_hands_played_person ON hands_played (person_id, room_id, game);
CREATE INDEX ix_daily_entries_results ON daily_entries (day, bid, taken);
CREATE INDEX ix_club_people_club_id ON club_people (club_id);
CREATE INDEX ix_club_rooms_club_id ON club_rooms (club_id);
CREATE INDEX ix_club_games_room_id ON club_games (room_id);
CREATE INDEX ix_club_imports_club_id ON club_imports (club_id);
CREATE INDEX ix_hands_played_unsolved ON hands_played (person_id, unsolved_since) WHERE unsolved_since IS NOT NULL;
COMMIT;
