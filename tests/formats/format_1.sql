BEGIN TRANSACTION;
CREATE TABLE dailies (
	day DATE NOT NULL, 
	notation TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	seed BIGINT NOT NULL, 
	PRIMARY KEY (day)
);
INSERT INTO "dailies" VALUES('2026-12-31','2C 5C TC 2D 6D 5H 6S / QC 8D AD 4H QH 8S KS / 8C JC 8H KH 3S 4S 7S / 6C KC 4D 7D TD JH AS | dealer 3 | turnup 2S',3,3344786991);
CREATE TABLE daily_entries (
	player_id TEXT NOT NULL, 
	day DATE NOT NULL, 
	room_id TEXT NOT NULL, 
	bid INTEGER, 
	taken INTEGER, 
	PRIMARY KEY (player_id, day)
);
INSERT INTO "daily_entries" VALUES('e33cdf9c7f7120b98e8c78408953e07f','2026-12-31','tlyk34u8or4hyxrq',0,1);
CREATE TABLE daily_replies (
	day DATE NOT NULL, 
	position TEXT NOT NULL, 
	move TEXT NOT NULL, 
	PRIMARY KEY (day, position)
);
INSERT INTO "daily_replies" VALUES('2026-12-31','None None None None','0');
INSERT INTO "daily_replies" VALUES('2026-12-31','0 None None None','3');
INSERT INTO "daily_replies" VALUES('2026-12-31','0 3 None None','2');
INSERT INTO "daily_replies" VALUES('2026-12-31','0 3 2 0','6S');
INSERT INTO "daily_replies" VALUES('2026-12-31','0 3 2 1','6S');
INSERT INTO "daily_replies" VALUES('2026-12-31','0 3 2 1 6S','KS');
INSERT INTO "daily_replies" VALUES('2026-12-31','0 3 2 0 6S','KS');
INSERT INTO "daily_replies" VALUES('2026-12-31','0 3 2 1 6S KS','7S');
INSERT INTO "daily_replies" VALUES('2026-12-31','0 3 2 0 6S KS','7S');
INSERT INTO "daily_replies" VALUES('2026-12-31','0 3 2 1 6S KS 7S AS 4D','6D');
INSERT INTO "daily_replies" VALUES('2026-12-31','0 3 2 1 6S KS 7S AS 4D 6D','AD');
INSERT INTO "daily_replies" VALUES('2026-12-31','0 3 2 0 6S KS 7S AS 6C','5C');
INSERT INTO "daily_replies" VALUES('2026-12-31','0 3 2 0 6S KS 7S AS 6C 5C','QC');
INSERT INTO "daily_replies" VALUES('2026-12-31','0 3 2 0 6S KS 7S AS 6C 5C QC','JC');
INSERT INTO "daily_replies" VALUES('2026-12-31','0 3 2 1 6S KS 7S AS 4D 6D AD','KH');
INSERT INTO "daily_replies" VALUES('2026-12-31','0 3 2 0 6S KS 7S AS 6C 5C QC JC','4H');
INSERT INTO "daily_replies" VALUES('2026-12-31','0 3 2 1 6S KS 7S AS 4D 6D AD KH','QC');
INSERT INTO "daily_replies" VALUES('2026-12-31','0 3 2 1 6S KS 7S AS 4D 6D AD KH QC','JC');
INSERT INTO "daily_replies" VALUES('2026-12-31','0 3 2 0 6S KS 7S AS 6C 5C QC JC 4H','KH');
INSERT INTO "daily_replies" VALUES('2026-12-31','0 3 2 0 6S KS 7S AS 6C 5C QC JC 4H KH JH','5H');
INSERT INTO "daily_replies" VALUES('2026-12-31','0 3 2 0 6S KS 7S AS 6C 5C QC JC 4H KH JH 5H','3S');
INSERT INTO "daily_replies" VALUES('2026-12-31','0 3 2 1 6S KS 7S AS 4D 6D AD KH QC JC 6C','5C');
INSERT INTO "daily_replies" VALUES('2026-12-31','0 3 2 0 6S KS 7S AS 6C 5C QC JC 4H KH JH 5H 3S KC','TC');
INSERT INTO "daily_replies" VALUES('2026-12-31','0 3 2 0 6S KS 7S AS 6C 5C QC JC 4H KH JH 5H 3S KC TC','8S');
INSERT INTO "daily_replies" VALUES('2026-12-31','0 3 2 1 6S KS 7S AS 4D 6D AD KH QC JC 6C 5C','8D');
INSERT INTO "daily_replies" VALUES('2026-12-31','0 3 2 0 6S KS 7S AS 6C 5C QC JC 4H KH JH 5H 3S KC TC 8S','QH');
INSERT INTO "daily_replies" VALUES('2026-12-31','0 3 2 1 6S KS 7S AS 4D 6D AD KH QC JC 6C 5C 8D','8H');
INSERT INTO "daily_replies" VALUES('2026-12-31','0 3 2 0 6S KS 7S AS 6C 5C QC JC 4H KH JH 5H 3S KC TC 8S QH','8H');
INSERT INTO "daily_replies" VALUES('2026-12-31','0 3 2 1 6S KS 7S AS 4D 6D AD KH QC JC 6C 5C 8D 8H 7D','2D');
INSERT INTO "daily_replies" VALUES('2026-12-31','0 3 2 0 6S KS 7S AS 6C 5C QC JC 4H KH JH 5H 3S KC TC 8S QH 8H 4D','6D');
INSERT INTO "daily_replies" VALUES('2026-12-31','0 3 2 0 6S KS 7S AS 6C 5C QC JC 4H KH JH 5H 3S KC TC 8S QH 8H 4D 6D','8D');
INSERT INTO "daily_replies" VALUES('2026-12-31','0 3 2 0 6S KS 7S AS 6C 5C QC JC 4H KH JH 5H 3S KC TC 8S QH 8H 4D 6D 8D','8C');
INSERT INTO "daily_replies" VALUES('2026-12-31','0 3 2 1 6S KS 7S AS 4D 6D AD KH QC JC 6C 5C 8D 8H 7D 2D','4H');
INSERT INTO "daily_replies" VALUES('2026-12-31','0 3 2 0 6S KS 7S AS 6C 5C QC JC 4H KH JH 5H 3S KC TC 8S QH 8H 4D 6D 8D 8C 7D','2D');
INSERT INTO "daily_replies" VALUES('2026-12-31','0 3 2 1 6S KS 7S AS 4D 6D AD KH QC JC 6C 5C 8D 8H 7D 2D 4H','8C');
INSERT INTO "daily_replies" VALUES('2026-12-31','0 3 2 1 6S KS 7S AS 4D 6D AD KH QC JC 6C 5C 8D 8H 7D 2D 4H 8C JH','5H');
INSERT INTO "daily_replies" VALUES('2026-12-31','0 3 2 1 6S KS 7S AS 4D 6D AD KH QC JC 6C 5C 8D 8H 7D 2D 4H 8C JH 5H TD','TC');
INSERT INTO "daily_replies" VALUES('2026-12-31','0 3 2 1 6S KS 7S AS 4D 6D AD KH QC JC 6C 5C 8D 8H 7D 2D 4H 8C JH 5H TD TC','8S');
INSERT INTO "daily_replies" VALUES('2026-12-31','0 3 2 1 6S KS 7S AS 4D 6D AD KH QC JC 6C 5C 8D 8H 7D 2D 4H 8C JH 5H TD TC 8S','3S');
INSERT INTO "daily_replies" VALUES('2026-12-31','0 3 2 1 6S KS 7S AS 4D 6D AD KH QC JC 6C 5C 8D 8H 7D 2D 4H 8C JH 5H TD TC 8S 3S','QH');
INSERT INTO "daily_replies" VALUES('2026-12-31','0 3 2 1 6S KS 7S AS 4D 6D AD KH QC JC 6C 5C 8D 8H 7D 2D 4H 8C JH 5H TD TC 8S 3S QH','4S');
INSERT INTO "daily_replies" VALUES('2026-12-31','0 3 2 1 6S KS 7S AS 4D 6D AD KH QC JC 6C 5C 8D 8H 7D 2D 4H 8C JH 5H TD TC 8S 3S QH 4S KC','2C');
INSERT INTO "daily_replies" VALUES('2026-12-31','0 3 2 None','1');
INSERT INTO "daily_replies" VALUES('2026-12-31','0 3 2 1 6S KS 7S','AS');
INSERT INTO "daily_replies" VALUES('2026-12-31','0 3 2 1 6S KS 7S AS','4D');
INSERT INTO "daily_replies" VALUES('2026-12-31','0 3 2 1 6S KS 7S AS 4D 6D AD KH QC JC','6C');
INSERT INTO "daily_replies" VALUES('2026-12-31','0 3 2 1 6S KS 7S AS 4D 6D AD KH QC JC 6C 5C 8D 8H','7D');
INSERT INTO "daily_replies" VALUES('2026-12-31','0 3 2 1 6S KS 7S AS 4D 6D AD KH QC JC 6C 5C 8D 8H 7D 2D 4H 8C','JH');
INSERT INTO "daily_replies" VALUES('2026-12-31','0 3 2 1 6S KS 7S AS 4D 6D AD KH QC JC 6C 5C 8D 8H 7D 2D 4H 8C JH 5H','KC');
INSERT INTO "daily_replies" VALUES('2026-12-31','0 3 2 1 6S KS 7S AS 4D 6D AD KH QC JC 6C 5C 8D 8H 7D 2D 4H 8C JH 5H KC','TC');
INSERT INTO "daily_replies" VALUES('2026-12-31','0 3 2 1 6S KS 7S AS 4D 6D AD KH QC JC 6C 5C 8D 8H 7D 2D 4H 8C JH 5H KC TC','QH');
INSERT INTO "daily_replies" VALUES('2026-12-31','0 3 2 1 6S KS 7S AS 4D 6D AD KH QC JC 6C 5C 8D 8H 7D 2D 4H 8C JH 5H KC TC QH','3S');
INSERT INTO "daily_replies" VALUES('2026-12-31','0 3 2 1 6S KS 7S AS 4D 6D AD KH QC JC 6C 5C 8D 8H 7D 2D 4H 8C JH 5H KC TC QH 3S','4S');
INSERT INTO "daily_replies" VALUES('2026-12-31','0 3 2 1 6S KS 7S AS 4D 6D AD KH QC JC 6C 5C 8D 8H 7D 2D 4H 8C JH 5H KC TC QH 3S 4S','TD');
INSERT INTO "daily_replies" VALUES('2026-12-31','0 3 2 1 6S KS 7S AS 4D 6D AD KH QC JC 6C 5C 8D 8H 7D 2D 4H 8C JH 5H KC TC QH 3S 4S TD','2C');
INSERT INTO "daily_replies" VALUES('2026-12-31','0 3 2 1 6S KS 7S AS 4D 6D AD KH QC JC 6C 5C 8D 8H 7D 2D 4H 8C JH 5H KC TC QH 3S 4S TD 2C','8S');
CREATE TABLE deals (
	room_id TEXT NOT NULL, 
	game INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	notation TEXT NOT NULL, 
	seats TEXT NOT NULL, 
	playoff BOOLEAN NOT NULL, 
	PRIMARY KEY (room_id, game, number)
);
INSERT INTO "deals" VALUES('lmxp9etdq0tm6xoa',1,1,'8H TS / 4D 7H / JD AS / TC 9H | dealer 3 | turnup 6H | bids 0 1 1 1 | plays 8H 7H JD 9H TC TS 4D AS | rules schedule=2,1 scoring=penalty','0 1 2 3',0);
INSERT INTO "deals" VALUES('lmxp9etdq0tm6xoa',1,2,'AC / 4C / 6D / TH | dealer 0 | turnup 5S | bids 0 0 0 0 | plays 4C 6D TH AC | rules schedule=2,1 scoring=penalty','0 1 2 3',0);
INSERT INTO "deals" VALUES('tlyk34u8or4hyxrq',1,1,'2C 5C TC 2D 6D 5H 6S / QC 8D AD 4H QH 8S KS / 8C JC 8H KH 3S 4S 7S / 6C KC 4D 7D TD JH AS | dealer 3 | turnup 2S | bids 0 3 2 0 | plays 6S KS 7S AS 6C 5C QC JC 4H KH JH 5H 3S KC TC 8S QH 8H 4D 6D 8D 8C 7D 2D AD 4S TD 2C | rules schedule=7','0 1 2 3',0);
INSERT INTO "deals" VALUES('nbtdefwgkklw6vei',1,1,'KH / 7H / 6S / JS | dealer 1 | turnup AD | bids 0 0 0 0 | plays 6S JS KH 7H | rules schedule=1,3','0 1 2 3',0);
CREATE TABLE game_players (
	player_id TEXT NOT NULL, 
	room_id TEXT NOT NULL, 
	game INTEGER NOT NULL, 
	removed BOOLEAN NOT NULL, 
	PRIMARY KEY (player_id, room_id, game)
);
INSERT INTO "game_players" VALUES('e33cdf9c7f7120b98e8c78408953e07f','lmxp9etdq0tm6xoa',1,0);
INSERT INTO "game_players" VALUES('e33cdf9c7f7120b98e8c78408953e07f','tlyk34u8or4hyxrq',1,0);
INSERT INTO "game_players" VALUES('e33cdf9c7f7120b98e8c78408953e07f','268gqvati4s0rgs5',1,0);
INSERT INTO "game_players" VALUES('e33cdf9c7f7120b98e8c78408953e07f','nbtdefwgkklw6vei',1,0);
INSERT INTO "game_players" VALUES('e26d2da3ab585c9840b157a4a9b5639f','nbtdefwgkklw6vei',1,0);
CREATE TABLE games (
	room_id TEXT NOT NULL, 
	game INTEGER NOT NULL, 
	record TEXT NOT NULL, 
	played_at DOUBLE NOT NULL, 
	PRIMARY KEY (room_id, game)
);
INSERT INTO "games" VALUES('lmxp9etdq0tm6xoa',1,'{"kind":"solo","status":"over","rules":{"preset":"river","schedule":"2,1","cap":null,"full_deck":false,"hook":true,"hook_from":1,"bidding":"in-turn","scoring":"penalty","zero_scores_five":false,"trump":"turned","play":"free","blind":false,"playoff":false},"hand_number":2,"hand_count":2,"standings":[{"name":"Zoë","player":"e33cdf9c7f7120b98e8c78408953e07f","level":null,"total":9,"rank":1,"hands":2,"bids_made":1,"starting_score":0},{"name":"Ada","player":null,"level":"easy","total":9,"rank":1,"hands":2,"bids_made":1,"starting_score":0},{"name":"Ben","player":null,"level":"easy","total":9,"rank":1,"hands":2,"bids_made":1,"starting_score":0},{"name":"Cleo","player":null,"level":"easy","total":9,"rank":1,"hands":2,"bids_made":1,"starting_score":0}],"winners":[0,1,2,3],"ended_early":false,"day":null,"keepers":[],"lines":[]}',1.79870026082501387596e+09);
INSERT INTO "games" VALUES('tlyk34u8or4hyxrq',1,'{"kind":"daily","status":"over","rules":{"preset":"river","schedule":"7","cap":null,"full_deck":false,"hook":true,"hook_from":1,"bidding":"in-turn","scoring":"exact","zero_scores_five":false,"trump":"turned","play":"free","blind":false,"playoff":false},"hand_number":1,"hand_count":1,"standings":[{"name":"Ada","player":null,"level":"sharp","total":10,"rank":2,"hands":1,"bids_made":1,"starting_score":0},{"name":"Ben","player":null,"level":"sharp","total":0,"rank":3,"hands":1,"bids_made":0,"starting_score":0},{"name":"Cleo","player":null,"level":"sharp","total":12,"rank":1,"hands":1,"bids_made":1,"starting_score":0},{"name":"Zoë","player":"e33cdf9c7f7120b98e8c78408953e07f","level":null,"total":0,"rank":3,"hands":1,"bids_made":0,"starting_score":0}],"winners":[2],"ended_early":false,"day":"2026-12-31","keepers":[],"lines":[]}',1.79870032142204928398e+09);
INSERT INTO "games" VALUES('268gqvati4s0rgs5',1,'{"kind":"pad","status":"playing","rules":{"preset":"river","schedule":"3,2","cap":null,"full_deck":false,"hook":true,"hook_from":1,"bidding":"in-turn","scoring":"exact","zero_scores_five":false,"trump":"turned","play":"free","blind":false,"playoff":false},"hand_number":2,"hand_count":2,"standings":[{"name":"Zoë","player":null,"level":null,"total":11,"rank":1,"hands":1,"bids_made":1,"starting_score":0},{"name":"Kit","player":null,"level":null,"total":5,"rank":3,"hands":0,"bids_made":0,"starting_score":5},{"name":"Sam","player":null,"level":null,"total":0,"rank":4,"hands":1,"bids_made":0,"starting_score":0},{"name":"李娜","player":null,"level":null,"total":10,"rank":2,"hands":1,"bids_made":1,"starting_score":0}],"winners":[],"ended_early":false,"day":null,"keepers":["e33cdf9c7f7120b98e8c78408953e07f"],"lines":[{"number":1,"cards":3,"dealer":3,"trump":null,"playoff":false,"cells":[{"bid":1,"taken":1,"points":11,"total":11},null,{"bid":1,"taken":2,"points":0,"total":0},{"bid":0,"taken":0,"points":10,"total":10}]}]}',1.79870032156657338142e+09);
INSERT INTO "games" VALUES('nbtdefwgkklw6vei',1,'{"kind":"friends","status":"playing","rules":{"preset":"river","schedule":"1,3","cap":null,"full_deck":false,"hook":true,"hook_from":1,"bidding":"in-turn","scoring":"exact","zero_scores_five":false,"trump":"turned","play":"free","blind":false,"playoff":false},"hand_number":2,"hand_count":2,"standings":[{"name":"Zoë","player":"e33cdf9c7f7120b98e8c78408953e07f","level":null,"total":10,"rank":1,"hands":1,"bids_made":1,"starting_score":0},{"name":"Sam","player":"e26d2da3ab585c9840b157a4a9b5639f","level":null,"total":10,"rank":1,"hands":1,"bids_made":1,"starting_score":0},{"name":"Ben","player":null,"level":"easy","total":10,"rank":1,"hands":1,"bids_made":1,"starting_score":0},{"name":"Cleo","player":null,"level":"easy","total":0,"rank":4,"hands":1,"bids_made":0,"starting_score":0}],"winners":[],"ended_early":false,"day":null,"keepers":[],"lines":[]}',1.79870032178565430641e+09);
CREATE TABLE house_rules (
	player_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	rules TEXT NOT NULL, 
	PRIMARY KEY (player_id, name)
);
INSERT INTO "house_rules" VALUES('e33cdf9c7f7120b98e8c78408953e07f','Sunday','preset=short trump=SHDCN');
CREATE TABLE ohhell_format (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT ohhell_format_pkc PRIMARY KEY (version_num)
);
INSERT INTO "ohhell_format" VALUES('1');
CREATE TABLE players (
	id TEXT NOT NULL, 
	person TEXT NOT NULL, 
	name TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('e33cdf9c7f7120b98e8c78408953e07f','e33cdf9c7f7120b98e8c78408953e07f','Zoë');
INSERT INTO "players" VALUES('e26d2da3ab585c9840b157a4a9b5639f','e26d2da3ab585c9840b157a4a9b5639f','Sam');
CREATE TABLE reviews (
	room_id TEXT NOT NULL, 
	game INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	review TEXT NOT NULL, 
	PRIMARY KEY (room_id, game, number, seat)
);
INSERT INTO "reviews" VALUES('lmxp9etdq0tm6xoa',1,1,0,'{"options":[[{"move":1,"chance":0.5325520833333333,"cost":0.0},{"move":0,"chance":0.4739583333333333,"cost":0.14283305637871194},{"move":2,"chance":0.296875,"cost":0.2049786813796619}],[{"move":"8H","chance":0.7955729166666666,"cost":0.0},{"move":"TS","chance":0.53125,"cost":0.3288945097455736}]],"outlooks":[0.7965425531914894,0.8856382978723404]}');
CREATE TABLE room_players (
	player_id TEXT NOT NULL, 
	room_id TEXT NOT NULL, 
	PRIMARY KEY (player_id, room_id)
);
INSERT INTO "room_players" VALUES('e33cdf9c7f7120b98e8c78408953e07f','lmxp9etdq0tm6xoa');
INSERT INTO "room_players" VALUES('e33cdf9c7f7120b98e8c78408953e07f','tlyk34u8or4hyxrq');
INSERT INTO "room_players" VALUES('e33cdf9c7f7120b98e8c78408953e07f','268gqvati4s0rgs5');
INSERT INTO "room_players" VALUES('e33cdf9c7f7120b98e8c78408953e07f','nbtdefwgkklw6vei');
INSERT INTO "room_players" VALUES('e26d2da3ab585c9840b157a4a9b5639f','nbtdefwgkklw6vei');
CREATE TABLE rooms (
	id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	state TEXT NOT NULL, 
	code TEXT, 
	invite TEXT, 
	claim_at DOUBLE, 
	PRIMARY KEY (id), 
	UNIQUE (code), 
	UNIQUE (invite)
);
INSERT INTO "rooms" VALUES('lmxp9etdq0tm6xoa',22,'{"id":"lmxp9etdq0tm6xoa","version":22,"game_number":1,"invite":null,"code":null,"watchers":[],"touched_at":1798700260.7948837,"closed":false,"form":"table","kind":"solo","rules":{"preset":"river","schedule":"2,1","cap":null,"full_deck":false,"hook":true,"hook_from":1,"bidding":"in-turn","scoring":"penalty","zero_scores_five":false,"trump":"turned","play":"free","blind":false,"playoff":false},"seats":[{"name":"Zoë","player":"e33cdf9c7f7120b98e8c78408953e07f","level":"easy","minded":false,"heir":null,"ready":false,"moves":[[15,0]],"hands":2,"bids_made":1,"wins":1},{"name":"Ada","player":null,"level":"easy","minded":false,"heir":null,"ready":false,"moves":[],"hands":2,"bids_made":1,"wins":1},{"name":"Ben","player":null,"level":"easy","minded":false,"heir":null,"ready":false,"moves":[],"hands":2,"bids_made":1,"wins":1},{"name":"Cleo","player":null,"level":"easy","minded":false,"heir":null,"ready":false,"moves":[],"hands":2,"bids_made":1,"wins":1}],"host":"e33cdf9c7f7120b98e8c78408953e07f","seed":116672800122611,"day":null,"speed":"normal","clock":0,"game":{"deal":{"rules":{"preset":"river","schedule":"2,1","cap":null,"full_deck":false,"hook":true,"hook_from":1,"bidding":"in-turn","scoring":"penalty","zero_scores_five":false,"trump":"turned","play":"free","blind":false,"playoff":false},"dealt":[["AC"],["4C"],["6D"],["TH"]],"dealer":0,"turnup":"5S","trump":"S","bids":[0,0,0,0],"plays":["4C","6D","TH","AC"]},"number":2,"banked":[10,-1,-1,-1],"seats":[0,1,2,3]},"ended_early":false,"turn":20,"waiting_since":1798700260.8250139,"visits":{},"requests":[],"news":[]}',NULL,NULL,NULL);
INSERT INTO "rooms" VALUES('tlyk34u8or4hyxrq',33,'{"id":"tlyk34u8or4hyxrq","version":33,"game_number":1,"invite":null,"code":null,"watchers":[],"touched_at":1798700321.3675973,"closed":false,"form":"table","kind":"daily","rules":{"preset":"river","schedule":"7","cap":null,"full_deck":false,"hook":true,"hook_from":1,"bidding":"in-turn","scoring":"exact","zero_scores_five":false,"trump":"turned","play":"free","blind":false,"playoff":false},"seats":[{"name":"Ada","player":null,"level":"sharp","minded":false,"heir":null,"ready":false,"moves":[],"hands":1,"bids_made":1,"wins":0},{"name":"Ben","player":null,"level":"sharp","minded":false,"heir":null,"ready":false,"moves":[],"hands":1,"bids_made":0,"wins":0},{"name":"Cleo","player":null,"level":"sharp","minded":false,"heir":null,"ready":false,"moves":[],"hands":1,"bids_made":1,"wins":1},{"name":"Zoë","player":"e33cdf9c7f7120b98e8c78408953e07f","level":"sharp","minded":false,"heir":null,"ready":false,"moves":[[3,0],[7,"AS"],[8,"6C"],[14,"JH"],[17,"KC"],[22,"4D"],[26,"7D"]],"hands":1,"bids_made":0,"wins":0}],"host":"e33cdf9c7f7120b98e8c78408953e07f","seed":103080851158186,"day":"2026-12-31","speed":"normal","clock":0,"game":{"deal":{"rules":{"preset":"river","schedule":"7","cap":null,"full_deck":false,"hook":true,"hook_from":1,"bidding":"in-turn","scoring":"exact","zero_scores_five":false,"trump":"turned","play":"free","blind":false,"playoff":false},"dealt":[["2C","5C","TC","2D","6D","5H","6S"],["QC","8D","AD","4H","QH","8S","KS"],["8C","JC","8H","KH","3S","4S","7S"],["6C","KC","4D","7D","TD","JH","AS"]],"dealer":3,"turnup":"2S","trump":"S","bids":[0,3,2,0],"plays":["6S","KS","7S","AS","6C","5C","QC","JC","4H","KH","JH","5H","3S","KC","TC","8S","QH","8H","4D","6D","8D","8C","7D","2D","AD","4S","TD","2C"]},"number":1,"banked":[0,0,0,0],"seats":[0,1,2,3]},"ended_early":false,"turn":32,"waiting_since":1798700321.4220493,"visits":{},"requests":[],"news":[]}',NULL,NULL,NULL);
INSERT INTO "rooms" VALUES('268gqvati4s0rgs5',2,'{"id":"268gqvati4s0rgs5","version":2,"game_number":1,"invite":"00pvrlmk0yj9baov","code":"BPGT","watchers":[],"touched_at":1798700321.5665734,"closed":false,"form":"pad","keeper":"e33cdf9c7f7120b98e8c78408953e07f","past_keepers":[],"volunteers":[],"rules":{"preset":"river","schedule":"3,2","cap":null,"full_deck":false,"hook":true,"hook_from":1,"bidding":"in-turn","scoring":"exact","zero_scores_five":false,"trump":"turned","play":"free","blind":false,"playoff":false},"names":["Zoë","Sam","李娜"],"dealer":2,"entries":[{"id":"0","what":"bid","hand":1,"player":0,"bid":1},{"id":"1","what":"bid","hand":1,"player":1,"bid":1},{"id":"2","what":"bid","hand":1,"player":2,"bid":0},{"id":"3","what":"result","hand":1,"took":[{"player":0,"taken":1},{"player":2,"taken":0}]},{"id":"4","what":"joins","hand":2,"name":"Kit","after":0,"score":5}]}','BPGT','00pvrlmk0yj9baov',1.79878672456657338142e+09);
INSERT INTO "rooms" VALUES('nbtdefwgkklw6vei',18,'{"id":"nbtdefwgkklw6vei","version":18,"game_number":1,"invite":"ss2w2u6i3ur7l1ws","code":"FCTK","watchers":[],"touched_at":1798700321.9060078,"closed":false,"form":"table","kind":"friends","rules":{"preset":"river","schedule":"1,3","cap":null,"full_deck":false,"hook":true,"hook_from":1,"bidding":"in-turn","scoring":"exact","zero_scores_five":false,"trump":"turned","play":"free","blind":false,"playoff":false},"seats":[{"name":"Zoë","player":"e33cdf9c7f7120b98e8c78408953e07f","level":"easy","minded":false,"heir":null,"ready":false,"moves":[[9,0],[13,"8C"]],"hands":1,"bids_made":1,"wins":0},{"name":"Sam","player":"e26d2da3ab585c9840b157a4a9b5639f","level":"easy","minded":false,"heir":null,"ready":false,"moves":[[10,0]],"hands":1,"bids_made":1,"wins":0},{"name":"Ben","player":null,"level":"easy","minded":false,"heir":null,"ready":false,"moves":[],"hands":1,"bids_made":1,"wins":0},{"name":"Cleo","player":null,"level":"easy","minded":false,"heir":null,"ready":false,"moves":[],"hands":1,"bids_made":0,"wins":0}],"host":"e33cdf9c7f7120b98e8c78408953e07f","seed":103363019496150,"day":null,"speed":"normal","clock":0,"game":{"deal":{"rules":{"preset":"river","schedule":"1,3","cap":null,"full_deck":false,"hook":true,"hook_from":1,"bidding":"in-turn","scoring":"exact","zero_scores_five":false,"trump":"turned","play":"free","blind":false,"playoff":false},"dealt":[["8C","9C","QH"],["6C","4H","6S"],["9D","3H","6H"],["AC","KD","2S"]],"dealer":2,"turnup":"JH","trump":"H","bids":[0,0,1,1],"plays":["AC","8C"]},"number":2,"banked":[10,10,10,0],"seats":[0,1,2,3]},"ended_early":false,"turn":14,"waiting_since":1798700321.9060078,"visits":{"e33cdf9c7f7120b98e8c78408953e07f":{"node":null,"until":1798700381.9060078},"e26d2da3ab585c9840b157a4a9b5639f":{"node":null,"until":1798700381.851684}},"requests":[],"news":[]}','FCTK','ss2w2u6i3ur7l1ws',1.79870038485168409348e+09);
CREATE TABLE transfers (
	token_hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	expires_at DOUBLE NOT NULL, 
	PRIMARY KEY (token_hash)
);
CREATE INDEX ix_rooms_claim_at ON rooms (claim_at);
CREATE INDEX ix_room_players_room_id ON room_players (room_id);
CREATE INDEX ix_game_players_game ON game_players (room_id, game);
CREATE INDEX ix_players_person ON players (person);
CREATE INDEX ix_daily_entries_results ON daily_entries (day, bid, taken);
COMMIT;
