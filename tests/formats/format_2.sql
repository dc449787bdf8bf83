BEGIN TRANSACTION;
CREATE TABLE dailies (
	day DATE NOT NULL, 
	notation TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	seed BIGINT NOT NULL, 
	PRIMARY KEY (day)
);
INSERT INTO "dailies" VALUES('2026-12-31','3C 7C TC 9D JD 5H 4S / 2C TD TH QH KH 7S 9S / 6C KC 6D 2H 9H JH JS / 9C JC 2D 3D AD 6H 5S | dealer 1 | turnup 4D',2,1768375272);
CREATE TABLE daily_entries (
	player_id TEXT NOT NULL, 
	day DATE NOT NULL, 
	room_id TEXT NOT NULL, 
	bid INTEGER, 
	taken INTEGER, 
	PRIMARY KEY (player_id, day)
);
INSERT INTO "daily_entries" VALUES('e33cdf9c7f7120b98e8c78408953e07f','2026-12-31','pz6643rsci4lc4tq',0,1);
CREATE TABLE daily_replies (
	day DATE NOT NULL, 
	position TEXT NOT NULL, 
	move TEXT NOT NULL, 
	PRIMARY KEY (day, position)
);
INSERT INTO "daily_replies" VALUES('2026-12-31','None None 1 None','2');
INSERT INTO "daily_replies" VALUES('2026-12-31','None None 1 2','1');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 None 1 2','2');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 1 2 6D','2D');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 1 2 6D 2D','JD');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 1 2 6D 2D JD','TD');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 1 2 6D 2D JD TD','9D');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 1 2 6D 2D JD TD 9D','9S');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 1 2 6D 2D JD TD 9D 9S 2H','3D');
INSERT INTO "daily_replies" VALUES('2026-12-31','None None 0 None','3');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 1 2 6D 2D JD TD 9D 9S 2H 3D','7C');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 1 2 6D 2D JD TD 9D 9S 2H 3D 7C','2C');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 1 2 6D 2D JD TD 9D 9S 2H 3D 7C 2C KC','9C');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 1 2 6D 2D JD TD 9D 9S 2H 3D 7C 2C KC 9C 6C','JC');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 1 2 6D 2D JD TD 9D 9S 2H 3D 7C 2C KC 9C 6C JC','3C');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 1 2 6D 2D JD TD 9D 9S 2H 3D 7C 2C KC 9C 6C JC 3C','TH');
INSERT INTO "daily_replies" VALUES('2026-12-31','None None 0 3','1');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 1 2 6D 2D JD TD 9D 9S 2H 3D 7C 2C KC 9C 6C JC 3C TH','5S');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 1 2 6D 2D JD TD 9D 9S 2H 3D 7C 2C KC 9C 6C JC 3C TH 5S','4S');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 1 2 6D 2D JD TD 9D 9S 2H 3D 7C 2C KC 9C 6C JC 3C TH 5S 4S','7S');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 1 2 6D 2D JD TD 9D 9S 2H 3D 7C 2C KC 9C 6C JC 3C TH 5S 4S 7S JS 9H','6H');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 1 2 6D 2D JD TD 9D 9S 2H 3D 7C 2C KC 9C 6C JC 3C TH 5S 4S 7S JS 9H 6H','5H');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 1 2 6D 2D JD TD 9D 9S 2H 3D 7C 2C KC 9C 6C JC 3C TH 5S 4S 7S JS 9H 6H 5H','QH');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 1 2 6D 2D JD TD 9D 9S 2H 3D 7C 2C KC 9C 6C JC 3C TH 5S 4S 7S JS 9H 6H 5H QH','KH');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 1 2 6D 2D JD TD 9D 9S 2H 3D 7C 2C KC 9C 6C JC 3C TH 5S 4S 7S JS 9H 6H 5H QH KH JH','AD');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 1 2 6D 2D JD TD 9D 9S 2H 3D 7C 2C KC 9C 6C JC 3C TH 5S 4S 7S JS 9H 6H 5H QH KH JH AD','TC');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 1 2 KC','JC');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 None 0 3','2');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 1 2 KC JC','7C');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 1 2 KC JC 7C','2C');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 1 2 KC JC 7C 2C 6D','2D');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 1 2 KC JC 7C 2C 6D 2D','9D');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 1 2 KC JC 7C 2C 6D 2D 9D','TD');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 1 2 KC JC 7C 2C 6D 2D 9D TD','TH');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 1 2 KC JC 7C 2C 6D 2D 9D TD TH 9H','6H');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 1 2 KC JC 7C 2C 6D 2D 9D TD TH 9H 6H','5H');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 1 2 KC JC 7C 2C 6D 2D 9D TD TH 9H 6H 5H','7S');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 1 2 KC JC 7C 2C 6D 2D 9D TD TH 9H 6H 5H 7S JS','5S');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 1 2 KC JC 7C 2C 6D 2D 9D TD TH 9H 6H 5H 7S JS 5S','4S');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 1 2 KC JC 7C 2C 6D 2D 9D TD TH 9H 6H 5H 7S JS 5S 4S 2H','9C');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 0 3 6C','JC');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 1 2 KC JC 7C 2C 6D 2D 9D TD TH 9H 6H 5H 7S JS 5S 4S 2H 9C','TC');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 1 2 KC JC 7C 2C 6D 2D 9D TD TH 9H 6H 5H 7S JS 5S 4S 2H 9C TC','QH');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 1 2 KC JC 7C 2C 6D 2D 9D TD TH 9H 6H 5H 7S JS 5S 4S 2H 9C TC QH','KH');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 1 2 KC JC 7C 2C 6D 2D 9D TD TH 9H 6H 5H 7S JS 5S 4S 2H 9C TC QH KH JH','3D');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 1 2 KC JC 7C 2C 6D 2D 9D TD TH 9H 6H 5H 7S JS 5S 4S 2H 9C TC QH KH JH 3D','JD');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 1 2 KC JC 7C 2C 6D 2D 9D TD TH 9H 6H 5H 7S JS 5S 4S 2H 9C TC QH KH JH 3D JD','3C');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 1 2 KC JC 7C 2C 6D 2D 9D TD TH 9H 6H 5H 7S JS 5S 4S 2H 9C TC QH KH JH 3D JD 3C','9S');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 1 2 KC JC 7C 2C 6D 2D 9D TD TH 9H 6H 5H 7S JS 5S 4S 2H 9C TC QH KH JH 3D JD 3C 9S 6C','AD');
INSERT INTO "daily_replies" VALUES('2026-12-31','None None None None','1');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 1 2','JS');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 1 2 JS','5S');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 1 2 JS 5S','4S');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 0 3 6C JC','TC');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 1 2 JS 5S 4S','9S');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 1 2 JS 5S 4S 9S','6D');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 1 2 JS 5S 4S 9S 6D','2D');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 1 2 JS 5S 4S 9S 6D 2D','JD');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 1 2 JS 5S 4S 9S 6D 2D JD','TD');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 0 3 6C JC TC','2C');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 1 2 JS 5S 4S 9S 6D 2D JD TD','5H');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 1 2 JS 5S 4S 9S 6D 2D JD TD 5H','QH');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 1 2 JS 5S 4S 9S 6D 2D JD TD 5H QH','9H');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 1 2 JS 5S 4S 9S 6D 2D JD TD 5H QH 9H','6H');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 1 2 JS 5S 4S 9S 6D 2D JD TD 5H QH 9H 6H','KH');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 1 2 JS 5S 4S 9S 6D 2D JD TD 5H QH 9H 6H KH','JH');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 1 2 JS 5S 4S 9S 6D 2D JD TD 5H QH 9H 6H KH JH','JC');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 1 2 JS 5S 4S 9S 6D 2D JD TD 5H QH 9H 6H KH JH JC','TC');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 1 2 JS 5S 4S 9S 6D 2D JD TD 5H QH 9H 6H KH JH JC TC','2C');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 1 2 JS 5S 4S 9S 6D 2D JD TD 5H QH 9H 6H KH JH JC TC 2C','6C');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 1 2 JS 5S 4S 9S 6D 2D JD TD 5H QH 9H 6H KH JH JC TC 2C 6C','9C');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 1 2 JS 5S 4S 9S 6D 2D JD TD 5H QH 9H 6H KH JH JC TC 2C 6C 9C','7C');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 1 2 JS 5S 4S 9S 6D 2D JD TD 5H QH 9H 6H KH JH JC TC 2C 6C 9C 7C','3D');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 1 2 JS 5S 4S 9S 6D 2D JD TD 5H QH 9H 6H KH JH JC TC 2C 6C 9C 7C 3D','9D');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 1 2 JS 5S 4S 9S 6D 2D JD TD 5H QH 9H 6H KH JH JC TC 2C 6C 9C 7C 3D 9D','TH');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 1 2 JS 5S 4S 9S 6D 2D JD TD 5H QH 9H 6H KH JH JC TC 2C 6C 9C 7C 3D 9D TH','KC');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 1 2 JS 5S 4S 9S 6D 2D JD TD 5H QH 9H 6H KH JH JC TC 2C 6C 9C 7C 3D 9D TH KC','3C');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 1 2 JS 5S 4S 9S 6D 2D JD TD 5H QH 9H 6H KH JH JC TC 2C 6C 9C 7C 3D 9D TH KC 3C','7S');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 1 2 JS 5S 4S 9S 6D 2D JD TD 5H QH 9H 6H KH JH JC TC 2C 6C 9C 7C 3D 9D TH KC 3C 7S','2H');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 1 2 JS 5S 4S 9S 6D 2D JD TD 5H QH 9H 6H KH JH JC TC 2C 6C 9C 7C 3D 9D TH KC 3C 7S 2H','AD');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 0 3 6C JC TC 2C','5S');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 0 3 6C JC TC 2C 5S','4S');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 0 3 6C JC TC 2C 5S 4S','9S');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 0 3 6C JC TC 2C 5S 4S 9S JS KC','9C');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 0 3 6C JC TC 2C 5S 4S 9S JS KC 9C','7C');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 0 3 6C JC TC 2C 5S 4S 9S JS KC 9C 7C','TD');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 0 3 6C JC TC 2C 5S 4S 9S JS KC 9C 7C TD','QH');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 0 3 6C JC TC 2C 5S 4S 9S JS KC 9C 7C TD QH 2H','6H');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 0 3 6C JC TC 2C 5S 4S 9S JS KC 9C 7C TD QH 2H 6H','5H');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 0 3 6C JC TC 2C 5S 4S 9S JS KC 9C 7C TD QH 2H 6H 5H','7S');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 0 3 6C JC TC 2C 5S 4S 9S JS KC 9C 7C TD QH 2H 6H 5H 7S 6D','AD');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 0 3 6C JC TC 2C 5S 4S 9S JS KC 9C 7C TD QH 2H 6H 5H 7S 6D AD','9D');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 0 3 6C JC TC 2C 5S 4S 9S JS KC 9C 7C TD QH 2H 6H 5H 7S 6D AD 9D','2D');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 0 3 6C JC TC 2C 5S 4S 9S JS KC 9C 7C TD QH 2H 6H 5H 7S 6D AD 9D 2D','JD');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 2 0 3 6C JC TC 2C 5S 4S 9S JS KC 9C 7C TD QH 2H 6H 5H 7S 6D AD 9D 2D JD','KH');
CREATE TABLE deals (
	room_id TEXT NOT NULL, 
	game INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	notation TEXT NOT NULL, 
	seats TEXT NOT NULL, 
	playoff BOOLEAN NOT NULL, by_computer TEXT DEFAULT '[]' NOT NULL, 
	PRIMARY KEY (room_id, game, number)
);
INSERT INTO "deals" VALUES('dzl06uwkxka1odxb',1,1,'2H 9S / AD KH / 9D AH / 4H 8S | dealer 0 | turnup 8H | bids 0 2 2 0 | plays KH AH 4H 2H 9D 8S 9S AD | rules schedule=2,1 scoring=penalty','0 1 2 3',0,'[]');
INSERT INTO "deals" VALUES('dzl06uwkxka1odxb',1,2,'4S / AC / 7C / 2S | dealer 1 | turnup 9S | bids 0 0 0 0 | plays 7C 2S 4S AC | rules schedule=2,1 scoring=penalty','0 1 2 3',0,'[]');
INSERT INTO "deals" VALUES('pz6643rsci4lc4tq',1,1,'3C 7C TC 9D JD 5H 4S / 2C TD TH QH KH 7S 9S / 6C KC 6D 2H 9H JH JS / 9C JC 2D 3D AD 6H 5S | dealer 1 | turnup 4D | bids 1 2 0 3 | plays 6C JC TC 2C 5S 4S 9S JS KC 9C 7C TD QH 2H 6H 5H 7S 6D AD 9D 2D JD KH 9H 3C TH JH 3D | rules schedule=7','0 1 2 3',0,'[]');
INSERT INTO "deals" VALUES('17ygrhe7gez0fgjq',1,1,'9H / 5H / QD / AD | dealer 3 | turnup 2D | bids 0 0 1 1 | plays 9H 5H QD AD | rules schedule=1,3','0 1 2 3',0,'[[1,0],[2,0],[3,0]]');
CREATE TABLE game_players (
	player_id TEXT NOT NULL, 
	room_id TEXT NOT NULL, 
	game INTEGER NOT NULL, 
	removed BOOLEAN NOT NULL, 
	PRIMARY KEY (player_id, room_id, game)
);
INSERT INTO "game_players" VALUES('e33cdf9c7f7120b98e8c78408953e07f','dzl06uwkxka1odxb',1,0);
INSERT INTO "game_players" VALUES('e33cdf9c7f7120b98e8c78408953e07f','pz6643rsci4lc4tq',1,0);
INSERT INTO "game_players" VALUES('e33cdf9c7f7120b98e8c78408953e07f','o5zw2v490czlz6v3',1,0);
INSERT INTO "game_players" VALUES('e33cdf9c7f7120b98e8c78408953e07f','17ygrhe7gez0fgjq',1,0);
INSERT INTO "game_players" VALUES('e26d2da3ab585c9840b157a4a9b5639f','17ygrhe7gez0fgjq',1,0);
CREATE TABLE games (
	room_id TEXT NOT NULL, 
	game INTEGER NOT NULL, 
	record TEXT NOT NULL, 
	played_at DOUBLE NOT NULL, 
	PRIMARY KEY (room_id, game)
);
INSERT INTO "games" VALUES('dzl06uwkxka1odxb',1,'{"kind":"solo","status":"over","rules":{"preset":"river","schedule":"2,1","cap":null,"full_deck":false,"hook":true,"hook_from":1,"bidding":"in-turn","scoring":"penalty","zero_scores_five":false,"trump":"turned","play":"free","blind":false,"playoff":false},"hand_number":2,"hand_count":2,"standings":[{"name":"Zoë","player":"e33cdf9c7f7120b98e8c78408953e07f","level":null,"total":9,"rank":2,"hands":2,"bids_made":1,"starting_score":0},{"name":"Ada","player":null,"level":"easy","total":9,"rank":2,"hands":2,"bids_made":1,"starting_score":0},{"name":"Ben","player":null,"level":"easy","total":9,"rank":2,"hands":2,"bids_made":1,"starting_score":0},{"name":"Cleo","player":null,"level":"easy","total":20,"rank":1,"hands":2,"bids_made":2,"starting_score":0}],"winners":[3],"ended_early":false,"day":null,"keepers":[],"lines":[]}',1.79870510612193703651e+09);
INSERT INTO "games" VALUES('pz6643rsci4lc4tq',1,'{"kind":"daily","status":"over","rules":{"preset":"river","schedule":"7","cap":null,"full_deck":false,"hook":true,"hook_from":1,"bidding":"in-turn","scoring":"exact","zero_scores_five":false,"trump":"turned","play":"free","blind":false,"playoff":false},"hand_number":1,"hand_count":1,"standings":[{"name":"Ben","player":null,"level":"sharp","total":11,"rank":3,"hands":1,"bids_made":1,"starting_score":0},{"name":"Cleo","player":null,"level":"sharp","total":12,"rank":2,"hands":1,"bids_made":1,"starting_score":0},{"name":"Zoë","player":"e33cdf9c7f7120b98e8c78408953e07f","level":null,"total":0,"rank":4,"hands":1,"bids_made":0,"starting_score":0},{"name":"Ada","player":null,"level":"sharp","total":13,"rank":1,"hands":1,"bids_made":1,"starting_score":0}],"winners":[3],"ended_early":false,"day":"2026-12-31","keepers":[],"lines":[]}',1.79870514274571013451e+09);
INSERT INTO "games" VALUES('o5zw2v490czlz6v3',1,'{"kind":"pad","status":"playing","rules":{"preset":"river","schedule":"3,2","cap":null,"full_deck":false,"hook":true,"hook_from":1,"bidding":"in-turn","scoring":"exact","zero_scores_five":false,"trump":"turned","play":"free","blind":false,"playoff":false},"hand_number":2,"hand_count":2,"standings":[{"name":"Zoë","player":null,"level":null,"total":11,"rank":1,"hands":1,"bids_made":1,"starting_score":0},{"name":"Kit","player":null,"level":null,"total":5,"rank":3,"hands":0,"bids_made":0,"starting_score":5},{"name":"Sam","player":null,"level":null,"total":0,"rank":4,"hands":1,"bids_made":0,"starting_score":0},{"name":"李娜","player":null,"level":null,"total":10,"rank":2,"hands":1,"bids_made":1,"starting_score":0}],"winners":[],"ended_early":false,"day":null,"keepers":["e33cdf9c7f7120b98e8c78408953e07f"],"lines":[{"number":1,"cards":3,"dealer":3,"trump":null,"playoff":false,"cells":[{"bid":1,"taken":1,"points":11,"total":11},null,{"bid":1,"taken":2,"points":0,"total":0},{"bid":0,"taken":0,"points":10,"total":10}]}]}',1.79870514285302138329e+09);
INSERT INTO "games" VALUES('17ygrhe7gez0fgjq',1,'{"kind":"friends","status":"playing","rules":{"preset":"river","schedule":"1,3","cap":null,"full_deck":false,"hook":true,"hook_from":1,"bidding":"in-turn","scoring":"exact","zero_scores_five":false,"trump":"turned","play":"free","blind":false,"playoff":false},"hand_number":2,"hand_count":2,"standings":[{"name":"Zoë","player":"e33cdf9c7f7120b98e8c78408953e07f","level":null,"total":10,"rank":2,"hands":1,"bids_made":1,"starting_score":0},{"name":"Sam","player":"e26d2da3ab585c9840b157a4a9b5639f","level":null,"total":10,"rank":2,"hands":1,"bids_made":1,"starting_score":0},{"name":"Ben","player":null,"level":"easy","total":0,"rank":4,"hands":1,"bids_made":0,"starting_score":0},{"name":"Cleo","player":null,"level":"easy","total":11,"rank":1,"hands":1,"bids_made":1,"starting_score":0}],"winners":[],"ended_early":false,"day":null,"keepers":[],"lines":[]}',1.79870514434733104706e+09);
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
INSERT INTO "ohhell_format" VALUES('2');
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
INSERT INTO "reviews" VALUES('dzl06uwkxka1odxb',1,1,0,'{"options":[[{"move":0,"chance":0.9544270833333333,"cost":0.0},{"move":1,"chance":0.08593749999999999,"cost":0.8824785560875381},{"move":2,"chance":0.010416666666666666,"cost":1.0}]],"outlooks":[0.9541223404255319,0.9913563829787233]}');
CREATE TABLE room_players (
	player_id TEXT NOT NULL, 
	room_id TEXT NOT NULL, 
	PRIMARY KEY (player_id, room_id)
);
INSERT INTO "room_players" VALUES('e33cdf9c7f7120b98e8c78408953e07f','dzl06uwkxka1odxb');
INSERT INTO "room_players" VALUES('e33cdf9c7f7120b98e8c78408953e07f','pz6643rsci4lc4tq');
INSERT INTO "room_players" VALUES('e33cdf9c7f7120b98e8c78408953e07f','o5zw2v490czlz6v3');
INSERT INTO "room_players" VALUES('e33cdf9c7f7120b98e8c78408953e07f','17ygrhe7gez0fgjq');
INSERT INTO "room_players" VALUES('e26d2da3ab585c9840b157a4a9b5639f','17ygrhe7gez0fgjq');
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
INSERT INTO "rooms" VALUES('dzl06uwkxka1odxb',22,'{"id":"dzl06uwkxka1odxb","version":22,"game_number":1,"invite":null,"code":null,"watchers":[],"touched_at":1798705105.1845293,"closed":false,"form":"table","kind":"solo","rules":{"preset":"river","schedule":"2,1","cap":null,"full_deck":false,"hook":true,"hook_from":1,"bidding":"in-turn","scoring":"penalty","zero_scores_five":false,"trump":"turned","play":"free","blind":false,"playoff":false},"seats":[{"name":"Zoë","player":"e33cdf9c7f7120b98e8c78408953e07f","level":"easy","minded":false,"heir":null,"ready":false,"moves":[[14,0]],"hands":2,"bids_made":1,"wins":0},{"name":"Ada","player":null,"level":"easy","minded":false,"heir":null,"ready":false,"moves":[],"hands":2,"bids_made":1,"wins":0},{"name":"Ben","player":null,"level":"easy","minded":false,"heir":null,"ready":false,"moves":[],"hands":2,"bids_made":1,"wins":0},{"name":"Cleo","player":null,"level":"easy","minded":false,"heir":null,"ready":false,"moves":[],"hands":2,"bids_made":2,"wins":1}],"host":"e33cdf9c7f7120b98e8c78408953e07f","seed":93481418429555,"day":null,"speed":"normal","clock":0,"game":{"deal":{"rules":{"preset":"river","schedule":"2,1","cap":null,"full_deck":false,"hook":true,"hook_from":1,"bidding":"in-turn","scoring":"penalty","zero_scores_five":false,"trump":"turned","play":"free","blind":false,"playoff":false},"dealt":[["4S"],["AC"],["7C"],["2S"]],"dealer":1,"turnup":"9S","trump":"S","bids":[0,0,0,0],"plays":["7C","2S","4S","AC"]},"number":2,"banked":[10,-1,-1,10],"seats":[0,1,2,3]},"by_computer":[],"ended_early":false,"turn":20,"waiting_since":1798705106.121937,"visits":{},"requests":[],"news":[]}',NULL,NULL,NULL);
INSERT INTO "rooms" VALUES('pz6643rsci4lc4tq',33,'{"id":"pz6643rsci4lc4tq","version":33,"game_number":1,"invite":null,"code":null,"watchers":[],"touched_at":1798705141.566028,"closed":false,"form":"table","kind":"daily","rules":{"preset":"river","schedule":"7","cap":null,"full_deck":false,"hook":true,"hook_from":1,"bidding":"in-turn","scoring":"exact","zero_scores_five":false,"trump":"turned","play":"free","blind":false,"playoff":false},"seats":[{"name":"Ben","player":null,"level":"sharp","minded":false,"heir":null,"ready":false,"moves":[],"hands":1,"bids_made":1,"wins":0},{"name":"Cleo","player":null,"level":"sharp","minded":false,"heir":null,"ready":false,"moves":[],"hands":1,"bids_made":1,"wins":0},{"name":"Zoë","player":"e33cdf9c7f7120b98e8c78408953e07f","level":"sharp","minded":false,"heir":null,"ready":false,"moves":[[0,0],[4,"6C"],[11,"JS"],[12,"KC"],[17,"2H"],[21,"6D"],[27,"9H"]],"hands":1,"bids_made":0,"wins":0},{"name":"Ada","player":null,"level":"sharp","minded":false,"heir":null,"ready":false,"moves":[],"hands":1,"bids_made":1,"wins":1}],"host":"e33cdf9c7f7120b98e8c78408953e07f","seed":251912271512681,"day":"2026-12-31","speed":"normal","clock":0,"game":{"deal":{"rules":{"preset":"river","schedule":"7","cap":null,"full_deck":false,"hook":true,"hook_from":1,"bidding":"in-turn","scoring":"exact","zero_scores_five":false,"trump":"turned","play":"free","blind":false,"playoff":false},"dealt":[["3C","7C","TC","9D","JD","5H","4S"],["2C","TD","TH","QH","KH","7S","9S"],["6C","KC","6D","2H","9H","JH","JS"],["9C","JC","2D","3D","AD","6H","5S"]],"dealer":1,"turnup":"4D","trump":"D","bids":[1,2,0,3],"plays":["6C","JC","TC","2C","5S","4S","9S","JS","KC","9C","7C","TD","QH","2H","6H","5H","7S","6D","AD","9D","2D","JD","KH","9H","3C","TH","JH","3D"]},"number":1,"banked":[0,0,0,0],"seats":[0,1,2,3]},"by_computer":[],"ended_early":false,"turn":32,"waiting_since":1798705142.7457101,"visits":{},"requests":[],"news":[]}',NULL,NULL,NULL);
INSERT INTO "rooms" VALUES('o5zw2v490czlz6v3',2,'{"id":"o5zw2v490czlz6v3","version":2,"game_number":1,"invite":"v1b4jucg20uis6w5","code":"CKPJ","watchers":[],"touched_at":1798705142.8530214,"closed":false,"form":"pad","keeper":"e33cdf9c7f7120b98e8c78408953e07f","past_keepers":[],"volunteers":[],"rules":{"preset":"river","schedule":"3,2","cap":null,"full_deck":false,"hook":true,"hook_from":1,"bidding":"in-turn","scoring":"exact","zero_scores_five":false,"trump":"turned","play":"free","blind":false,"playoff":false},"names":["Zoë","Sam","李娜"],"dealer":2,"entries":[{"id":"0","what":"bid","hand":1,"player":0,"bid":1},{"id":"1","what":"bid","hand":1,"player":1,"bid":1},{"id":"2","what":"bid","hand":1,"player":2,"bid":0},{"id":"3","what":"result","hand":1,"took":[{"player":0,"taken":1},{"player":2,"taken":0}]},{"id":"4","what":"joins","hand":2,"name":"Kit","after":0,"score":5}]}','CKPJ','v1b4jucg20uis6w5',1.79879154585302138329e+09);
INSERT INTO "rooms" VALUES('17ygrhe7gez0fgjq',21,'{"id":"17ygrhe7gez0fgjq","version":21,"game_number":1,"invite":"fm0i97hz2xs6qi81","code":"WMJS","watchers":[],"touched_at":1798705144.9050658,"closed":false,"form":"table","kind":"friends","rules":{"preset":"river","schedule":"1,3","cap":null,"full_deck":false,"hook":true,"hook_from":1,"bidding":"in-turn","scoring":"exact","zero_scores_five":false,"trump":"turned","play":"free","blind":false,"playoff":false},"seats":[{"name":"Zoë","player":"e33cdf9c7f7120b98e8c78408953e07f","level":"easy","minded":false,"heir":null,"ready":false,"moves":[[11,0]],"hands":1,"bids_made":1,"wins":0},{"name":"Sam","player":"e26d2da3ab585c9840b157a4a9b5639f","level":"normal","minded":false,"heir":null,"ready":false,"moves":[[8,0],[12,"9D"]],"hands":1,"bids_made":1,"wins":0},{"name":"Ben","player":null,"level":"easy","minded":false,"heir":null,"ready":false,"moves":[],"hands":1,"bids_made":0,"wins":0},{"name":"Cleo","player":null,"level":"easy","minded":false,"heir":null,"ready":false,"moves":[],"hands":1,"bids_made":1,"wins":0}],"host":"e33cdf9c7f7120b98e8c78408953e07f","seed":213750778168534,"day":null,"speed":"normal","clock":0,"game":{"deal":{"rules":{"preset":"river","schedule":"1,3","cap":null,"full_deck":false,"hook":true,"hook_from":1,"bidding":"in-turn","scoring":"exact","zero_scores_five":false,"trump":"turned","play":"free","blind":false,"playoff":false},"dealt":[["5C","9C","6H"],["9D","JD","JH"],["4C","3H","7S"],["QC","2S","4S"]],"dealer":0,"turnup":"3C","trump":"C","bids":[0,0,0,1],"plays":["9D","7S","QC"]},"number":2,"banked":[10,10,0,11],"seats":[0,1,2,3]},"by_computer":[[2,0],[3,0],[2,1],[3,1]],"ended_early":false,"turn":15,"waiting_since":1798705145.3663912,"visits":{"e33cdf9c7f7120b98e8c78408953e07f":{"node":null,"until":1798705204.886629},"e26d2da3ab585c9840b157a4a9b5639f":{"node":null,"until":1798705204.9050658}},"requests":[],"news":[{"number":4,"text":"A computer is minding Sam’s seat.","seat":null,"reaction":null},{"number":14,"text":"Sam’s seat is no longer minded.","seat":null,"reaction":null}]}','WMJS','fm0i97hz2xs6qi81',1.79870520788662910461e+09);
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
