BEGIN TRANSACTION;
CREATE TABLE browsers (
	token_hash TEXT NOT NULL, 
	person_id TEXT NOT NULL, sealed_key TEXT, 
	PRIMARY KEY (token_hash)
);
INSERT INTO "browsers" VALUES('e33cdf9c7f7120b98e8c78408953e07f','3931cce76da5b8c7b5d9d5f4834980c2','14d4ef51e1992876c27b046490f941d36199ef35a8dd49dc4da192a95826adb2');
INSERT INTO "browsers" VALUES('e26d2da3ab585c9840b157a4a9b5639f','16ed7d368dcd8ce39a659f2fa80b86da',NULL);
INSERT INTO "browsers" VALUES('83ba021acb570beba262883af95e224a','43fe7dba22af4cc8b0a2571208fd938e',NULL);
INSERT INTO "browsers" VALUES('8b1dac65e21578883f5e2adc1efbf302','a62977561ceb94e5246f08b1a3ad3892',NULL);
INSERT INTO "browsers" VALUES('85412b9fec2b84848b36ed7e366cd915','d4ed3fe1d5a2f304e382e26b6fbdbe4f',NULL);
CREATE TABLE club_games (
	club_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	state TEXT NOT NULL, 
	room_id TEXT, 
	game INTEGER, 
	import_id TEXT, 
	PRIMARY KEY (club_id, number)
);
INSERT INTO "club_games" VALUES('dipmqa95wp7923a0',1,'{"number":1,"source":"table","given":["2026-12-31",[[1,10,1,1,1],[3,0,3,0,1],[4,10,1,1,1]]]}','tek4yqtpn54ppda6',1,NULL);
INSERT INTO "club_games" VALUES('dipmqa95wp7923a0',2,'{"number":2,"source":"pad","given":["2026-12-31",[[1,20,1,0,1],[5,15,2,1,1]]]}','xz4gq5udwkftkwz5',1,NULL);
INSERT INTO "club_games" VALUES('dipmqa95wp7923a0',3,'{"number":3,"source":"pad","given":["2026-12-31",[[6,9,2,0,1],[3,30,1,1,1]]],"struck":true}','4pwueoa10o8kxxbz',1,NULL);
INSERT INTO "club_games" VALUES('dipmqa95wp7923a0',4,'{"number":4,"source":"pad","given":["2026-12-31",[[6,19,1,0,1],[7,3,2,1,1]]],"correction":["2019-03-03",[[6,19,1,0,1],[7,3,2,1,1]]]}','7fxgbku0t48nnwmk',1,NULL);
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
INSERT INTO "club_people" VALUES('3931cce76da5b8c7b5d9d5f4834980c2','dipmqa95wp7923a0');
INSERT INTO "club_people" VALUES('43fe7dba22af4cc8b0a2571208fd938e','dipmqa95wp7923a0');
INSERT INTO "club_people" VALUES('16ed7d368dcd8ce39a659f2fa80b86da','dipmqa95wp7923a0');
CREATE TABLE "club_rooms" (
	room_id TEXT NOT NULL, 
	club_id TEXT NOT NULL, 
	forgotten_before INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (room_id)
);
INSERT INTO "club_rooms" VALUES('tek4yqtpn54ppda6','dipmqa95wp7923a0',0);
INSERT INTO "club_rooms" VALUES('xz4gq5udwkftkwz5','dipmqa95wp7923a0',0);
INSERT INTO "club_rooms" VALUES('4pwueoa10o8kxxbz','dipmqa95wp7923a0',0);
INSERT INTO "club_rooms" VALUES('7fxgbku0t48nnwmk','dipmqa95wp7923a0',0);
INSERT INTO "club_rooms" VALUES('7z6uh06wc1uby4p0','dipmqa95wp7923a0',0);
CREATE TABLE clubs (
	id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	state TEXT NOT NULL, 
	invite TEXT NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (invite)
);
INSERT INTO "clubs" VALUES('dipmqa95wp7923a0',24,'{"id":"dipmqa95wp7923a0","name":"The Sunday table","invite":"3xjeuwzkwqz89ktt","rules":{"preset":"short","schedule":null,"cap":null,"full_deck":false,"hook":true,"hook_from":1,"bidding":"in-turn","scoring":"exact","zero_scores_five":false,"trump":"turned","play":"free","blind":false,"playoff":false,"made":null,"made_zero":null,"missed":null,"missed_under":null,"deck":"standard","first_bid":"left","first_lead":"left"},"roster":[{"number":1,"name":"Zoë","member":"3931cce76da5b8c7b5d9d5f4834980c2","keeper":true,"guests":[],"removed":false,"other_names":[],"other_numbers":[],"import_id":null},{"number":3,"name":"Sam","member":"16ed7d368dcd8ce39a659f2fa80b86da","keeper":false,"guests":[],"removed":false,"other_names":[],"other_numbers":[],"import_id":null},{"number":4,"name":"Kit","member":null,"keeper":false,"guests":["43fe7dba22af4cc8b0a2571208fd938e"],"removed":false,"other_names":[],"other_numbers":[],"import_id":null},{"number":6,"name":"Mum","member":null,"keeper":false,"guests":[],"removed":false,"other_names":["Mom"],"other_numbers":[5],"import_id":null},{"number":7,"name":"Jo","member":null,"keeper":false,"guests":[],"removed":true,"other_names":[],"other_numbers":[],"import_id":null}],"claims":[{"number":8,"person":"43fe7dba22af4cc8b0a2571208fd938e","name":"Kit"}],"last_number":8}','3xjeuwzkwqz89ktt');
CREATE TABLE dailies (
	day DATE NOT NULL, 
	notation TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	seed BIGINT NOT NULL, 
	PRIMARY KEY (day)
);
INSERT INTO "dailies" VALUES('2026-12-31','3C 5C 3D 9D TD 2H JS / 8C TC 4D JD 4H 4S 7S / 9C 2D 6D 5H 7H QH KH / KC 7D 8D 6H 8H 6S KS | dealer 2 | turnup AS',2,4247974319);
CREATE TABLE daily_entries (
	person_id TEXT NOT NULL, 
	day DATE NOT NULL, 
	room_id TEXT NOT NULL, 
	bid INTEGER, 
	taken INTEGER, imported BOOLEAN DEFAULT FALSE NOT NULL, 
	PRIMARY KEY (person_id, day)
);
INSERT INTO "daily_entries" VALUES('3931cce76da5b8c7b5d9d5f4834980c2','2026-12-31','7qh3htcqkftofouo',0,2,0);
CREATE TABLE daily_replies (
	day DATE NOT NULL, 
	position TEXT NOT NULL, 
	move TEXT NOT NULL, 
	PRIMARY KEY (day, position)
);
INSERT INTO "daily_replies" VALUES('2026-12-31','None None None None','2');
INSERT INTO "daily_replies" VALUES('2026-12-31','None None None 2','1');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 None None 2','1');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 1 1 2','KC');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 1 0 2','KC');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 1 1 2 KC','5C');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 1 0 2 KC','5C');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 1 0 2 KC 5C','TC');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 1 1 2 KC 5C','8C');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 1 1 2 KC 5C 8C 9C','6S');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 1 1 2 KC 5C 8C 9C 6S','JS');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 1 0 2 KC 5C TC 9C','7D');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 1 0 2 KC 5C TC 9C 7D','3D');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 1 1 2 KC 5C 8C 9C 6S JS','4S');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 1 1 2 KC 5C 8C 9C 6S JS 4S 2D','2H');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 1 1 2 KC 5C 8C 9C 6S JS 4S 2D 2H','4H');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 1 0 2 KC 5C TC 9C 7D 3D','4D');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 1 1 2 KC 5C 8C 9C 6S JS 4S 2D 2H 4H KH','8H');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 1 1 2 KC 5C 8C 9C 6S JS 4S 2D 2H 4H KH 8H 5H','6H');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 1 1 2 KC 5C 8C 9C 6S JS 4S 2D 2H 4H KH 8H 5H 6H','3C');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 1 0 2 KC 5C TC 9C 7D 3D 4D 2D','6S');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 1 0 2 KC 5C TC 9C 7D 3D 4D 2D 6S','JS');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 1 0 2 KC 5C TC 9C 7D 3D 4D 2D 6S JS','7S');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 1 1 2 KC 5C 8C 9C 6S JS 4S 2D 2H 4H KH 8H 5H 6H 3C','TC');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 1 1 2 KC 5C 8C 9C 6S JS 4S 2D 2H 4H KH 8H 5H 6H 3C TC','7D');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 1 1 2 KC 5C 8C 9C 6S JS 4S 2D 2H 4H KH 8H 5H 6H 3C TC 7D','3D');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 1 0 2 KC 5C TC 9C 7D 3D 4D 2D 6S JS 7S 6D','2H');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 1 0 2 KC 5C TC 9C 7D 3D 4D 2D 6S JS 7S 6D 2H','4H');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 1 1 2 KC 5C 8C 9C 6S JS 4S 2D 2H 4H KH 8H 5H 6H 3C TC 7D 3D','JD');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 1 0 2 KC 5C TC 9C 7D 3D 4D 2D 6S JS 7S 6D 2H 4H 5H','8H');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 1 1 2 KC 5C 8C 9C 6S JS 4S 2D 2H 4H KH 8H 5H 6H 3C TC 7D 3D JD 6D','4D');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 1 1 2 KC 5C 8C 9C 6S JS 4S 2D 2H 4H KH 8H 5H 6H 3C TC 7D 3D JD 6D 4D 7H','8D');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 1 1 2 KC 5C 8C 9C 6S JS 4S 2D 2H 4H KH 8H 5H 6H 3C TC 7D 3D JD 6D 4D 7H 8D','9D');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 1 1 2 KC 5C 8C 9C 6S JS 4S 2D 2H 4H KH 8H 5H 6H 3C TC 7D 3D JD 6D 4D 7H 8D 9D','TD');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 1 1 2 KC 5C 8C 9C 6S JS 4S 2D 2H 4H KH 8H 5H 6H 3C TC 7D 3D JD 6D 4D 7H 8D 9D TD','7S');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 1 1 2 KC 5C 8C 9C 6S JS 4S 2D 2H 4H KH 8H 5H 6H 3C TC 7D 3D JD 6D 4D 7H 8D 9D TD 7S QH','KS');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 1 0 2 KC 5C TC 9C 7D 3D 4D 2D 6S JS 7S 6D 2H 4H 5H 8H','6H');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 1 1 2 KC 5C 8C 9C 6S JS 4S 2D 2H 4H KH 8H 6D','7D');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 1 1 2 KC 5C 8C 9C 6S JS 4S 2D 2H 4H KH 8H 6D 7D','3D');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 1 0 2 KC 5C TC 9C 7D 3D 4D 2D 6S JS 7S 6D 2H 4H 5H 8H 6H','3C');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 1 1 2 KC 5C 8C 9C 6S JS 4S 2D 2H 4H KH 8H 6D 7D 3D','JD');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 1 0 2 KC 5C TC 9C 7D 3D 4D 2D 6S JS 7S 6D 2H 4H 5H 8H 6H 3C','JD');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 1 1 2 KC 5C 8C 9C 6S JS 4S 2D 2H 4H KH 8H 6D 7D 3D JD','7S');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 1 1 2 KC 5C 8C 9C 6S JS 4S 2D 2H 4H KH 8H 6D 7D 3D JD 7S QH','KS');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 1 1 2 KC 5C 8C 9C 6S JS 4S 2D 2H 4H KH 8H 6D 7D 3D JD 7S QH KS','9D');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 1 1 2 KC 5C 8C 9C 6S JS 4S 2D 2H 4H KH 8H 6D 7D 3D JD 7S QH KS 9D','6H');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 1 0 2 KC 5C TC 9C 7D 3D 4D 2D 6S JS 7S 6D 2H 4H 5H 8H 6H 3C JD 7H QH','8D');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 1 0 2 KC 5C TC 9C 7D 3D 4D 2D 6S JS 7S 6D 2H 4H 5H 8H 6H 3C JD 7H QH 8D','9D');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 1 1 2 KC 5C 8C 9C 6S JS 4S 2D 2H 4H KH 8H 6D 7D 3D JD 7S QH KS 9D 6H','TD');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 1 0 2 KC 5C TC 9C 7D 3D 4D 2D 6S JS 7S 6D 2H 4H 5H 8H 6H 3C JD 7H QH 8D 9D','8C');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 1 1 2 KC 5C 8C 9C 6S JS 4S 2D 2H 4H KH 8H 6D 7D 3D JD 7S QH KS 9D 6H TD','TC');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 1 1 2 KC 5C 8C 9C 6S JS 4S 2D 2H 4H KH 8H 6D 7D 3D JD 7S QH KS 9D 6H TD TC 5H','8D');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 1 1 2 KC 5C 8C 9C 6S JS 4S 2D 2H 4H KH 8H 6D 7D 3D JD 7S QH KS 9D 6H TD TC 5H 8D','3C');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 1 1 2 KC 5C 8C 9C 6S JS 4S 2D 2H 4H KH 8H 6D 7D 3D JD 7S QH KS 9D 6H TD TC 5H 8D 3C','4D');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 1 None 2','1');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 1 1 2 KC 5C 8C','9C');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 1 1 2 KC 5C 8C 9C 6S JS 4S','QH');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 1 1 2 KC 5C 8C 9C 6S JS 4S QH','2H');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 1 1 2 KC 5C 8C 9C 6S JS 4S QH 2H','4H');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 1 1 2 KC 5C 8C 9C 6S JS 4S QH 2H 4H','KH');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 1 1 2 KC 5C 8C 9C 6S JS 4S QH 2H 4H KH','8H');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 1 1 2 KC 5C 8C 9C 6S JS 4S QH 2H 4H KH 8H','2D');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 1 1 2 KC 5C 8C 9C 6S JS 4S QH 2H 4H KH 8H 2D','7D');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 1 1 2 KC 5C 8C 9C 6S JS 4S QH 2H 4H KH 8H 2D 7D','3D');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 1 1 2 KC 5C 8C 9C 6S JS 4S QH 2H 4H KH 8H 2D 7D 3D','JD');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 1 1 2 KC 5C 8C 9C 6S JS 4S QH 2H 4H KH 8H 2D 7D 3D JD','7S');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 1 1 2 KC 5C 8C 9C 6S JS 4S QH 2H 4H KH 8H 2D 7D 3D JD 7S','6D');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 1 1 2 KC 5C 8C 9C 6S JS 4S QH 2H 4H KH 8H 2D 7D 3D JD 7S 6D','KS');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 1 1 2 KC 5C 8C 9C 6S JS 4S QH 2H 4H KH 8H 2D 7D 3D JD 7S 6D KS','9D');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 1 1 2 KC 5C 8C 9C 6S JS 4S QH 2H 4H KH 8H 2D 7D 3D JD 7S 6D KS 9D','6H');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 1 1 2 KC 5C 8C 9C 6S JS 4S QH 2H 4H KH 8H 2D 7D 3D JD 7S 6D KS 9D 6H','TD');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 1 1 2 KC 5C 8C 9C 6S JS 4S QH 2H 4H KH 8H 2D 7D 3D JD 7S 6D KS 9D 6H TD','TC');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 1 1 2 KC 5C 8C 9C 6S JS 4S QH 2H 4H KH 8H 2D 7D 3D JD 7S 6D KS 9D 6H TD TC','5H');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 1 1 2 KC 5C 8C 9C 6S JS 4S QH 2H 4H KH 8H 2D 7D 3D JD 7S 6D KS 9D 6H TD TC 5H','8D');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 1 1 2 KC 5C 8C 9C 6S JS 4S QH 2H 4H KH 8H 2D 7D 3D JD 7S 6D KS 9D 6H TD TC 5H 8D','3C');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 1 1 2 KC 5C 8C 9C 6S JS 4S QH 2H 4H KH 8H 2D 7D 3D JD 7S 6D KS 9D 6H TD TC 5H 8D 3C','4D');
INSERT INTO "daily_replies" VALUES('2026-12-31','1 1 1 2 KC 5C 8C 9C 6S JS 4S QH 2H 4H KH 8H 2D 7D 3D JD 7S 6D KS 9D 6H TD TC 5H 8D 3C 4D','7H');
CREATE TABLE deals (
	room_id TEXT NOT NULL, 
	game INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	notation TEXT NOT NULL, 
	seats TEXT NOT NULL, 
	playoff BOOLEAN NOT NULL, by_computer TEXT DEFAULT '[]' NOT NULL, line TEXT, 
	PRIMARY KEY (room_id, game, number)
);
INSERT INTO "deals" VALUES('muobsk1c43gpsj8g',1,1,'7H TS / JC QC | dealer 1 | turnup TH | bids 0 0 | plays JC 7H TS QC | rules schedule=2,1 made=10+2*bid missed=-2*off deck=32 first_lead=dealer','0 1',0,'[]','{"number":1,"cards":2,"dealer":1,"trump":"H","playoff":false,"cells":[{"bid":0,"taken":2,"points":-4,"total":-4,"adjustments":[]},{"bid":0,"taken":0,"points":10,"total":10,"adjustments":[]}],"turned":false,"scored":true}');
INSERT INTO "deals" VALUES('muobsk1c43gpsj8g',1,2,'KH / 9C | dealer 0 | turnup 7H | bids 0 0 | plays KH 9C | rules schedule=2,1 made=10+2*bid missed=-2*off deck=32 first_lead=dealer','0 1',0,'[]','{"number":2,"cards":1,"dealer":0,"trump":"H","playoff":false,"cells":[{"bid":0,"taken":1,"points":-2,"total":-6,"adjustments":[]},{"bid":0,"taken":0,"points":10,"total":20,"adjustments":[]}],"turned":false,"scored":true}');
INSERT INTO "deals" VALUES('7qh3htcqkftofouo',1,1,'3C 5C 3D 9D TD 2H JS / 8C TC 4D JD 4H 4S 7S / 9C 2D 6D 5H 7H QH KH / KC 7D 8D 6H 8H 6S KS | dealer 2 | turnup AS | bids 1 1 0 2 | plays KC 5C TC 9C 7D 3D 4D 2D 6S JS 7S 6D 2H 4H 5H 8H 6H 3C JD 7H QH 8D 9D 8C KH KS TD 4S | rules schedule=7','0 1 2 3',0,'[]','{"number":1,"cards":7,"dealer":2,"trump":"S","playoff":false,"cells":[{"bid":1,"taken":1,"points":11,"total":11,"adjustments":[]},{"bid":1,"taken":0,"points":0,"total":0,"adjustments":[]},{"bid":0,"taken":2,"points":0,"total":0,"adjustments":[]},{"bid":2,"taken":4,"points":0,"total":0,"adjustments":[]}],"turned":false,"scored":true}');
INSERT INTO "deals" VALUES('tek4yqtpn54ppda6',1,1,'6C TC / 4H QS / 7H JH / 4S 8S | dealer 1 | turnup KS | bids 0 0 0 1 | plays 7H 8S 6C 4H 4S TC QS JH | rules schedule=2','0 1 2 3',0,'[]','{"number":1,"cards":2,"dealer":1,"trump":"S","playoff":false,"cells":[{"bid":0,"taken":0,"points":10,"total":10,"adjustments":[]},{"bid":0,"taken":1,"points":0,"total":0,"adjustments":[]},{"bid":0,"taken":0,"points":10,"total":10,"adjustments":[]},{"bid":1,"taken":1,"points":11,"total":11,"adjustments":[]}],"turned":false,"scored":true}');
INSERT INTO "deals" VALUES('7z6uh06wc1uby4p0',1,1,'8S / 3S / 4D / 7D | dealer 2 | turnup 5S | bids 0 0 0 0 | plays 7D 8S 3S 4D | rules schedule=1,3','0 1 2 3',0,'[]','{"number":1,"cards":1,"dealer":2,"trump":"S","playoff":false,"cells":[{"bid":0,"taken":1,"points":0,"total":0,"adjustments":[]},{"bid":0,"taken":0,"points":10,"total":10,"adjustments":[]},{"bid":0,"taken":0,"points":10,"total":10,"adjustments":[]},{"bid":0,"taken":0,"points":10,"total":10,"adjustments":[]}],"turned":false,"scored":true}');
INSERT INTO "deals" VALUES('w6sz9aw95989s1lg',1,1,'6S TS / 7D QD / 5D JD | dealer 2 | turnup TC | bids 0 0 0 | plays 6S 7D JD TS QD 5D | rules schedule=2,1,2','0 1 2',0,'[]','{"number":1,"cards":2,"dealer":2,"trump":"C","playoff":false,"cells":[{"bid":0,"taken":2,"points":0,"total":0,"adjustments":[]},{"bid":0,"taken":0,"points":10,"total":10,"adjustments":[]},{"bid":0,"taken":0,"points":10,"total":10,"adjustments":[]}],"turned":false,"scored":true}');
INSERT INTO "deals" VALUES('w6sz9aw95989s1lg',1,2,'4D / 2D / QS | dealer 0 | turnup 3H | bids 0 0 0 | plays 2D QS 4D | rules schedule=2,1,2','0 1 2',0,'[]','{"number":2,"cards":1,"dealer":0,"trump":"H","playoff":false,"cells":[{"bid":0,"taken":1,"points":0,"total":0,"adjustments":[]},{"bid":0,"taken":0,"points":10,"total":20,"adjustments":[]},{"bid":0,"taken":0,"points":10,"total":20,"adjustments":[]}],"turned":false,"scored":true}');
INSERT INTO "deals" VALUES('w6sz9aw95989s1lg',1,3,'JD TH / 9H 2S / KD AS | dealer 1 | turnup 4H | bids 0 0 1 | plays AS JD 2S KD TH 9H | rules schedule=2,1,2','0 1 2',0,'[]','{"number":3,"cards":2,"dealer":1,"trump":"H","playoff":false,"cells":[{"bid":0,"taken":1,"points":0,"total":0,"adjustments":[]},{"bid":0,"taken":0,"points":10,"total":30,"adjustments":[]},{"bid":1,"taken":1,"points":11,"total":31,"adjustments":[]}],"turned":false,"scored":true}');
INSERT INTO "deals" VALUES('q7m4qy8zvm8apw09',1,1,'6C 7H / AC 4D / 7D 9S / TC 9D | dealer 0 | turnup AS | bids 0 1 0 0 | plays AC 7D TC 6C 4D 9S 9D 7H | rules schedule=2,1','0 1 2 3',0,'[]','{"number":1,"cards":2,"dealer":0,"trump":"S","playoff":false,"cells":[{"bid":0,"taken":0,"points":10,"total":10,"adjustments":[]},{"bid":1,"taken":1,"points":11,"total":11,"adjustments":[]},{"bid":0,"taken":1,"points":0,"total":0,"adjustments":[]},{"bid":0,"taken":0,"points":10,"total":10,"adjustments":[]}],"turned":false,"scored":true}');
INSERT INTO "deals" VALUES('q7m4qy8zvm8apw09',1,2,'AC / AD / 8H / QD | dealer 1 | turnup 7S | bids 0 0 0 0 | plays 8H QD AC AD | rules schedule=2,1','0 1 2 3',0,'[]','{"number":2,"cards":1,"dealer":1,"trump":"S","playoff":false,"cells":[{"bid":0,"taken":0,"points":10,"total":20,"adjustments":[]},{"bid":0,"taken":0,"points":10,"total":21,"adjustments":[]},{"bid":0,"taken":1,"points":0,"total":0,"adjustments":[]},{"bid":0,"taken":0,"points":10,"total":20,"adjustments":[]}],"turned":false,"scored":true}');
CREATE TABLE former_people (
	id TEXT NOT NULL, 
	merged_into TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "former_people" VALUES('6371c1d2261e97fb65f2ef7493663741',NULL);
CREATE TABLE games (
	room_id TEXT NOT NULL, 
	game INTEGER NOT NULL, 
	record TEXT NOT NULL, 
	played_at DOUBLE NOT NULL, version INTEGER DEFAULT '0' NOT NULL, origin TEXT, 
	PRIMARY KEY (room_id, game)
);
INSERT INTO "games" VALUES('muobsk1c43gpsj8g',1,'{"kind":"solo","status":"over","rules":{"preset":"river","schedule":"2,1","cap":null,"full_deck":false,"hook":true,"hook_from":1,"bidding":"in-turn","scoring":"exact","zero_scores_five":false,"trump":"turned","play":"free","blind":false,"playoff":false,"made":"10 + 2 * bid","made_zero":null,"missed":"-2 * off","missed_under":null,"deck":"32","first_bid":"left","first_lead":"dealer"},"hand_number":2,"hand_count":2,"standings":[{"name":"Zoë","level":null,"total":-6,"rank":2,"starting_score":0,"key":null},{"name":"Ada","level":"easy","total":20,"rank":1,"starting_score":0,"key":null}],"winners":[1],"ended_early":false,"day":null,"lines":[]}',1.79872351499096226692e+09,0,NULL);
INSERT INTO "games" VALUES('7qh3htcqkftofouo',1,'{"kind":"daily","status":"over","rules":{"preset":"river","schedule":"7","cap":null,"full_deck":false,"hook":true,"hook_from":1,"bidding":"in-turn","scoring":"exact","zero_scores_five":false,"trump":"turned","play":"free","blind":false,"playoff":false,"made":null,"made_zero":null,"missed":null,"missed_under":null,"deck":"standard","first_bid":"left","first_lead":"left"},"hand_number":1,"hand_count":1,"standings":[{"name":"Ben","level":"sharp","total":11,"rank":1,"starting_score":0,"key":null},{"name":"Cleo","level":"sharp","total":0,"rank":2,"starting_score":0,"key":null},{"name":"Zoë","level":null,"total":0,"rank":2,"starting_score":0,"key":null},{"name":"Ada","level":"sharp","total":0,"rank":2,"starting_score":0,"key":null}],"winners":[0],"ended_early":false,"day":"2026-12-31","lines":[]}',1.79872351803769207001e+09,0,NULL);
INSERT INTO "games" VALUES('u33k0s0maxu88yek',1,'{"kind":"pad","status":"playing","rules":{"preset":"river","schedule":"3,2","cap":null,"full_deck":false,"hook":true,"hook_from":1,"bidding":"in-turn","scoring":"exact","zero_scores_five":false,"trump":"turned","play":"free","blind":false,"playoff":false,"made":null,"made_zero":null,"missed":null,"missed_under":null,"deck":"standard","first_bid":"left","first_lead":"left"},"hand_number":2,"hand_count":2,"standings":[{"name":"Zoë","level":null,"total":11,"rank":1,"starting_score":0,"key":0},{"name":"Kit","level":null,"total":5,"rank":3,"starting_score":5,"key":3},{"name":"Sam","level":null,"total":-5,"rank":4,"starting_score":0,"key":1},{"name":"李娜","level":null,"total":10,"rank":2,"starting_score":0,"key":2}],"winners":[],"ended_early":false,"day":null,"lines":[{"number":1,"cards":3,"dealer":3,"trump":null,"playoff":false,"cells":[{"bid":1,"taken":1,"points":11,"total":11,"adjustments":[]},null,{"bid":1,"taken":2,"points":-5,"total":-5,"adjustments":[{"points":-5,"note":"Misdeal"}]},{"bid":0,"taken":0,"points":10,"total":10,"adjustments":[]}],"turned":true,"scored":true}]}',1.79872351811448478699e+09,0,NULL);
INSERT INTO "games" VALUES('tek4yqtpn54ppda6',1,'{"kind": "friends", "status": "over", "rules": {"preset": "river", "schedule": "2", "cap": null, "full_deck": false, "hook": true, "hook_from": 1, "bidding": "in-turn", "scoring": "exact", "zero_scores_five": false, "trump": "turned", "play": "free", "blind": false, "playoff": false, "made": null, "made_zero": null, "missed": null, "missed_under": null, "deck": "standard", "first_bid": "left", "first_lead": "left"}, "hand_number": 1, "hand_count": 1, "standings": [{"name": "Zo\u00eb", "level": null, "total": 10, "rank": 2, "starting_score": 0, "key": null}, {"name": "Sam", "level": null, "total": 0, "rank": 4, "starting_score": 0, "key": null}, {"name": "Kit", "level": null, "total": 10, "rank": 2, "starting_score": 0, "key": null}, {"name": "Cleo", "level": "easy", "total": 11, "rank": 1, "starting_score": 0, "key": null}], "winners": [3], "ended_early": false, "day": null, "lines": []}',1.79872351849931120872e+09,0,NULL);
INSERT INTO "games" VALUES('xz4gq5udwkftkwz5',1,'{"kind":"pad","status":"over","rules":{"preset":"river","schedule":"1","cap":null,"full_deck":false,"hook":true,"hook_from":1,"bidding":"in-turn","scoring":"exact","zero_scores_five":false,"trump":"turned","play":"free","blind":false,"playoff":false,"made":null,"made_zero":null,"missed":null,"missed_under":null,"deck":"standard","first_bid":"left","first_lead":"left"},"hand_number":1,"hand_count":1,"standings":[{"name":"Zoë","level":null,"total":20,"rank":1,"starting_score":0,"key":0},{"name":"Mom","level":null,"total":15,"rank":2,"starting_score":0,"key":1}],"winners":[0],"ended_early":false,"day":null,"lines":[{"number":1,"cards":1,"dealer":1,"trump":null,"playoff":false,"cells":[{"bid":0,"taken":1,"points":20,"total":20,"adjustments":[{"points":20,"note":""}]},{"bid":0,"taken":0,"points":15,"total":15,"adjustments":[{"points":5,"note":""}]}],"turned":true,"scored":true}]}',1.79872351857745885849e+09,0,NULL);
INSERT INTO "games" VALUES('4pwueoa10o8kxxbz',1,'{"kind":"pad","status":"over","rules":{"preset":"river","schedule":"1","cap":null,"full_deck":false,"hook":true,"hook_from":1,"bidding":"in-turn","scoring":"exact","zero_scores_five":false,"trump":"turned","play":"free","blind":false,"playoff":false,"made":null,"made_zero":null,"missed":null,"missed_under":null,"deck":"standard","first_bid":"left","first_lead":"left"},"hand_number":1,"hand_count":1,"standings":[{"name":"Mum","level":null,"total":9,"rank":2,"starting_score":0,"key":0},{"name":"Sam","level":null,"total":30,"rank":1,"starting_score":0,"key":1}],"winners":[1],"ended_early":false,"day":null,"lines":[{"number":1,"cards":1,"dealer":0,"trump":null,"playoff":false,"cells":[{"bid":0,"taken":1,"points":9,"total":9,"adjustments":[{"points":9,"note":""}]},{"bid":0,"taken":0,"points":30,"total":30,"adjustments":[{"points":20,"note":""}]}],"turned":true,"scored":true}]}',1.79872351862719750404e+09,0,NULL);
INSERT INTO "games" VALUES('7fxgbku0t48nnwmk',1,'{"kind":"pad","status":"over","rules":{"preset":"river","schedule":"1","cap":null,"full_deck":false,"hook":true,"hook_from":1,"bidding":"in-turn","scoring":"exact","zero_scores_five":false,"trump":"turned","play":"free","blind":false,"playoff":false,"made":null,"made_zero":null,"missed":null,"missed_under":null,"deck":"standard","first_bid":"left","first_lead":"left"},"hand_number":1,"hand_count":1,"standings":[{"name":"Mum","level":null,"total":19,"rank":1,"starting_score":0,"key":0},{"name":"Jo","level":null,"total":3,"rank":2,"starting_score":0,"key":1}],"winners":[0],"ended_early":false,"day":null,"lines":[{"number":1,"cards":1,"dealer":0,"trump":null,"playoff":false,"cells":[{"bid":0,"taken":1,"points":19,"total":19,"adjustments":[{"points":19,"note":""}]},{"bid":0,"taken":0,"points":3,"total":3,"adjustments":[{"points":-7,"note":""}]}],"turned":true,"scored":true}]}',1.79872351865769124031e+09,0,NULL);
INSERT INTO "games" VALUES('7z6uh06wc1uby4p0',1,'{"kind": "friends", "status": "playing", "rules": {"preset": "river", "schedule": "1,3", "cap": null, "full_deck": false, "hook": true, "hook_from": 1, "bidding": "in-turn", "scoring": "exact", "zero_scores_five": false, "trump": "turned", "play": "free", "blind": false, "playoff": false, "made": null, "made_zero": null, "missed": null, "missed_under": null, "deck": "standard", "first_bid": "left", "first_lead": "left"}, "hand_number": 2, "hand_count": 2, "standings": [{"name": "Zo\u00eb", "level": null, "total": 0, "rank": 4, "starting_score": 0, "key": null}, {"name": "Sam", "level": null, "total": 10, "rank": 1, "starting_score": 0, "key": null}, {"name": "Ben", "level": "easy", "total": 10, "rank": 1, "starting_score": 0, "key": null}, {"name": "Cleo", "level": "easy", "total": 10, "rank": 1, "starting_score": 0, "key": null}], "winners": [], "ended_early": false, "day": null, "lines": []}',1.79872351885051512718e+09,0,NULL);
INSERT INTO "games" VALUES('w6sz9aw95989s1lg',1,'{"kind":"friends","status":"over","rules":{"preset":"river","schedule":"2,1,2","cap":null,"full_deck":false,"hook":true,"hook_from":1,"bidding":"in-turn","scoring":"exact","zero_scores_five":false,"trump":"turned","play":"free","blind":false,"playoff":false,"made":null,"made_zero":null,"missed":null,"missed_under":null,"deck":"standard","first_bid":"left","first_lead":"left"},"hand_number":3,"hand_count":3,"standings":[{"name":"Zoë","level":null,"total":0,"rank":3,"starting_score":0,"key":null,"shares":[]},{"name":"Jo","level":null,"total":30,"rank":2,"starting_score":0,"key":null,"shares":[{"name":"Jo","level":null,"minded":false,"hands":[1,2]},{"name":"Kit","level":null,"minded":false,"hands":[3]}]},{"name":"Ben","level":"keen","total":31,"rank":1,"starting_score":0,"key":null,"shares":[]}],"winners":[2],"ended_early":false,"day":null,"lines":[]}',1798766108.90859,9,NULL);
INSERT INTO "games" VALUES('q7m4qy8zvm8apw09',1,'{"kind":"solo","status":"over","rules":{"preset":"river","schedule":"2,1","cap":null,"full_deck":false,"hook":true,"hook_from":1,"bidding":"in-turn","scoring":"exact","zero_scores_five":false,"trump":"turned","play":"free","blind":false,"playoff":false,"made":null,"made_zero":null,"missed":null,"missed_under":null,"deck":"standard","first_bid":"left","first_lead":"left"},"hand_number":2,"hand_count":2,"standings":[{"name":"Lee","level":null,"total":20,"rank":2,"starting_score":0,"key":null,"shares":[]},{"name":"Ada","level":"gentle","total":21,"rank":1,"starting_score":0,"key":null,"shares":[]},{"name":"Ben","level":"gentle","total":0,"rank":4,"starting_score":0,"key":null,"shares":[]},{"name":"Cleo","level":"gentle","total":20,"rank":2,"starting_score":0,"key":null,"shares":[]}],"winners":[1],"ended_early":false,"day":null,"lines":[]}',1.79876610905929231644e+09,3,'rqjfkxuhkxvh2pjj');
INSERT INTO "games" VALUES('admwl0kr0jnhum63',1,'{"kind":"pad","status":"playing","rules":{"preset":"river","schedule":"2,1","cap":null,"full_deck":false,"hook":true,"hook_from":1,"bidding":"in-turn","scoring":"exact","zero_scores_five":false,"trump":"turned","play":"free","blind":false,"playoff":false,"made":null,"made_zero":null,"missed":null,"missed_under":null,"deck":"standard","first_bid":"left","first_lead":"left"},"hand_number":1,"hand_count":2,"standings":[{"name":"Zoë","level":null,"total":0,"rank":1,"starting_score":0,"key":0,"shares":[]},{"name":"Sam","level":null,"total":0,"rank":1,"starting_score":0,"key":1,"shares":[]}],"winners":[],"ended_early":false,"day":null,"lines":[]}',1.79876611040834164619e+09,0,NULL);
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
INSERT INTO "hands_played" VALUES('muobsk1c43gpsj8g',1,1,0,'3931cce76da5b8c7b5d9d5f4834980c2',0,2,0,1,'{"accuracy":30,"bidding":43,"play":70,"could_show":["overbidding","small-trumps","underbidding","winning-unwanted"],"showed":["underbidding","winning-unwanted"]}','[{"trick":0,"points_lost":4.6849,"habits":["underbidding"],"estimates":[{"move":1,"chance":0.5846,"points":6.1849,"points_error":0.1877,"behind":0.0,"behind_error":0.0,"made":[0.5846,0.4076]},{"move":2,"chance":0.4479,"points":4.9323,"points_error":0.3434,"behind":2.6306,"behind_error":0.7549,"made":[0.4479,0.513]},{"move":0,"chance":0.3021,"points":1.5,"points_error":0.3528,"behind":8.2772,"behind_error":1.4143,"made":[0.3021,0.5729]}],"solved":false},{"trick":1,"points_lost":1.8281999999999998,"habits":["winning-unwanted"],"estimates":[{"move":"TS","chance":0.0091,"points":-1.8906,"points_error":0.0482,"behind":0.0,"behind_error":0.0,"made":[0.0091,0.0]},{"move":"7H","chance":0.0,"points":-3.7188,"points_error":0.0663,"behind":12.1237,"behind_error":0.4528,"made":[0.0,0.8594]}],"solved":false}]',1.79872351499096226692e+09);
INSERT INTO "hands_played" VALUES('muobsk1c43gpsj8g',1,2,0,'3931cce76da5b8c7b5d9d5f4834980c2',0,1,0,0,'{"accuracy":100,"bidding":100,"play":null,"could_show":[],"showed":[]}','[]',NULL);
INSERT INTO "hands_played" VALUES('7qh3htcqkftofouo',1,1,2,'3931cce76da5b8c7b5d9d5f4834980c2',0,2,0,0,NULL,NULL,NULL);
INSERT INTO "hands_played" VALUES('tek4yqtpn54ppda6',1,1,0,'3931cce76da5b8c7b5d9d5f4834980c2',0,0,0,0,'{"accuracy":92,"bidding":100,"play":92,"could_show":["overbidding","ducking-low"],"showed":["ducking-low"]}','[{"trick":1,"points_lost":0.7422000000000004,"habits":["ducking-low"],"estimates":[{"move":"TC","chance":0.9518,"points":9.5182,"points_error":0.0474,"behind":0.0,"behind_error":0.0,"made":[0.9518,0.7826,0.8815,0.3743]},{"move":"6C","chance":0.8776,"points":8.776,"points_error":0.21,"behind":0.9342,"behind_error":0.2073,"made":[0.8776,0.8021,0.8802,0.4375]}],"solved":false}]',1.79872351849931120872e+09);
INSERT INTO "hands_played" VALUES('tek4yqtpn54ppda6',1,1,1,'16ed7d368dcd8ce39a659f2fa80b86da',0,1,0,0,'{"accuracy":89,"bidding":89,"play":null,"could_show":["underbidding","big-trumps"],"showed":["underbidding","big-trumps"]}','[{"trick":0,"points_lost":0.6317,"habits":["underbidding","big-trumps"],"estimates":[{"move":2,"chance":0.1123,"points":1.348,"points_error":0.1229,"behind":0.0,"behind_error":0.0,"made":[0.8008,0.1094,0.7754,0.4759]},{"move":0,"chance":0.0716,"points":0.7163,"points_error":0.1075,"behind":0.6824,"behind_error":0.1768,"made":[0.8281,0.0697,0.7897,0.5234]}],"solved":false}]',1.79872351849931120872e+09);
INSERT INTO "hands_played" VALUES('tek4yqtpn54ppda6',1,1,2,'43fe7dba22af4cc8b0a2571208fd938e',0,0,0,0,'{"accuracy":100,"bidding":100,"play":100,"could_show":["overbidding","leading-high"],"showed":[]}','[]',NULL);
INSERT INTO "hands_played" VALUES('7z6uh06wc1uby4p0',1,1,0,'3931cce76da5b8c7b5d9d5f4834980c2',0,1,0,0,NULL,NULL,NULL);
INSERT INTO "hands_played" VALUES('7z6uh06wc1uby4p0',1,1,1,'16ed7d368dcd8ce39a659f2fa80b86da',0,0,0,0,NULL,NULL,NULL);
INSERT INTO "hands_played" VALUES('w6sz9aw95989s1lg',1,1,0,'3931cce76da5b8c7b5d9d5f4834980c2',0,2,0,0,'{"accuracy":100,"bidding":100,"play":100,"could_show":["overbidding","leading-high"],"showed":[]}','[]',NULL);
INSERT INTO "hands_played" VALUES('w6sz9aw95989s1lg',1,1,1,'a62977561ceb94e5246f08b1a3ad3892',0,0,0,0,'{"accuracy":85,"bidding":100,"play":85,"could_show":["overbidding","pictures","ducking-low"],"showed":["ducking-low"]}','[{"trick":1,"points_lost":1.4453000000000005,"habits":["ducking-low"],"estimates":[{"move":"QD","chance":0.9362,"points":9.362,"points_error":0.0651,"behind":0.0,"behind_error":0.0,"made":[0.2611,0.9362,0.5814]},{"move":"7D","chance":0.7917,"points":7.9167,"points_error":0.2083,"behind":1.359,"behind_error":0.1687,"made":[0.3177,0.7917,0.5365]}],"solved":false}]',1798766108.90859);
INSERT INTO "hands_played" VALUES('w6sz9aw95989s1lg',1,2,0,'3931cce76da5b8c7b5d9d5f4834980c2',0,1,0,0,'{"accuracy":100,"bidding":100,"play":null,"could_show":[],"showed":[]}','[]',NULL);
INSERT INTO "hands_played" VALUES('w6sz9aw95989s1lg',1,2,1,'a62977561ceb94e5246f08b1a3ad3892',0,0,0,0,'{"accuracy":100,"bidding":100,"play":null,"could_show":["overbidding"],"showed":[]}','[]',NULL);
INSERT INTO "hands_played" VALUES('w6sz9aw95989s1lg',1,3,0,'3931cce76da5b8c7b5d9d5f4834980c2',0,1,0,0,'{"accuracy":36,"bidding":36,"play":100,"could_show":["overbidding","underbidding","big-trumps"],"showed":["underbidding","big-trumps"]}','[{"trick":0,"points_lost":5.336600000000001,"habits":["underbidding","big-trumps"],"estimates":[{"move":1,"chance":0.7598,"points":8.3574,"points_error":0.2011,"behind":0.0,"behind_error":0.0,"made":[0.7598,0.2786,0.6354]},{"move":0,"chance":0.3021,"points":3.0208,"points_error":0.4758,"behind":6.3378,"behind_error":0.6784,"made":[0.3021,0.6589,0.5391]},{"move":2,"chance":0.1693,"points":2.0313,"points_error":0.3145,"behind":7.9378,"behind_error":0.6831,"made":[0.1693,0.8073,0.6615]}],"solved":false}]',1798766108.90859);
INSERT INTO "hands_played" VALUES('w6sz9aw95989s1lg',1,3,1,'d4ed3fe1d5a2f304e382e26b6fbdbe4f',0,0,0,0,'{"accuracy":100,"bidding":100,"play":null,"could_show":["overbidding","small-trumps"],"showed":[]}','[]',NULL);
INSERT INTO "hands_played" VALUES('q7m4qy8zvm8apw09',1,1,0,'3931cce76da5b8c7b5d9d5f4834980c2',0,0,0,0,NULL,NULL,NULL);
INSERT INTO "hands_played" VALUES('q7m4qy8zvm8apw09',1,2,0,'3931cce76da5b8c7b5d9d5f4834980c2',0,0,0,0,NULL,NULL,NULL);
CREATE TABLE house_rules (
	person_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	rules TEXT NOT NULL, 
	PRIMARY KEY (person_id, name)
);
INSERT INTO "house_rules" VALUES('3931cce76da5b8c7b5d9d5f4834980c2','Sunday','preset=short trump=SHDCN');
CREATE TABLE ohhell_format (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT ohhell_format_pkc PRIMARY KEY (version_num)
);
INSERT INTO "ohhell_format" VALUES('5');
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
	removed BOOLEAN NOT NULL, played_most BOOLEAN NOT NULL DEFAULT FALSE, 
	PRIMARY KEY (person_id, room_id, game)
)
 WITHOUT ROWID

;
INSERT INTO "participants" VALUES('16ed7d368dcd8ce39a659f2fa80b86da','7z6uh06wc1uby4p0',1,'friends',0,1,1,'1',1,1,0,0,1.79872351894314646721e+09,0,1);
INSERT INTO "participants" VALUES('16ed7d368dcd8ce39a659f2fa80b86da','tek4yqtpn54ppda6',1,'friends',1,1,1,'1',1,0,1,0,1.79872351848151087761e+09,0,1);
INSERT INTO "participants" VALUES('3931cce76da5b8c7b5d9d5f4834980c2','4pwueoa10o8kxxbz',1,'pad',1,1,NULL,'',0,0,0,0,1.79872351864008593559e+09,0,0);
INSERT INTO "participants" VALUES('3931cce76da5b8c7b5d9d5f4834980c2','7fxgbku0t48nnwmk',1,'pad',1,1,NULL,'',0,0,0,0,1.79872351866897320747e+09,0,0);
INSERT INTO "participants" VALUES('3931cce76da5b8c7b5d9d5f4834980c2','7qh3htcqkftofouo',1,'daily',1,1,2,'2',1,0,1,0,1.79872351795511722565e+09,0,1);
INSERT INTO "participants" VALUES('3931cce76da5b8c7b5d9d5f4834980c2','7z6uh06wc1uby4p0',1,'friends',0,1,0,'0',1,0,0,0,1.79872351893643140793e+09,0,1);
INSERT INTO "participants" VALUES('3931cce76da5b8c7b5d9d5f4834980c2','admwl0kr0jnhum63',1,'pad',0,1,NULL,'',0,0,0,0,1.79876611040834164619e+09,0,0);
INSERT INTO "participants" VALUES('3931cce76da5b8c7b5d9d5f4834980c2','muobsk1c43gpsj8g',1,'solo',1,1,0,'0',2,0,1,0,1.79872351498474431038e+09,0,1);
INSERT INTO "participants" VALUES('3931cce76da5b8c7b5d9d5f4834980c2','q7m4qy8zvm8apw09',1,'solo',1,0,0,'',2,2,1,0,1.79876610905929231644e+09,0,1);
INSERT INTO "participants" VALUES('3931cce76da5b8c7b5d9d5f4834980c2','tek4yqtpn54ppda6',1,'friends',1,1,0,'0',1,1,1,0,1.79872351847138834e+09,0,1);
INSERT INTO "participants" VALUES('3931cce76da5b8c7b5d9d5f4834980c2','u33k0s0maxu88yek',1,'pad',0,1,NULL,'',0,0,0,0,1.79872351811448478699e+09,0,0);
INSERT INTO "participants" VALUES('3931cce76da5b8c7b5d9d5f4834980c2','w6sz9aw95989s1lg',1,'friends',1,1,0,'0',3,0,1,0,1798766106.64917,0,1);
INSERT INTO "participants" VALUES('3931cce76da5b8c7b5d9d5f4834980c2','xz4gq5udwkftkwz5',1,'pad',1,1,NULL,'',0,0,0,0,1.79872351860376429558e+09,0,0);
INSERT INTO "participants" VALUES('43fe7dba22af4cc8b0a2571208fd938e','tek4yqtpn54ppda6',1,'friends',1,1,2,'2',1,1,1,0,1.79872351844478082657e+09,0,1);
INSERT INTO "participants" VALUES('a62977561ceb94e5246f08b1a3ad3892','w6sz9aw95989s1lg',1,'friends',1,0,1,'1',2,2,1,0,1.79876610676751303673e+09,0,1);
INSERT INTO "participants" VALUES('d4ed3fe1d5a2f304e382e26b6fbdbe4f','w6sz9aw95989s1lg',1,'friends',1,1,1,'',1,1,1,0,1.798766108375218153e+09,0,0);
CREATE TABLE people (
	id TEXT NOT NULL, 
	name TEXT, 
	key_offered BOOLEAN NOT NULL, 
	merged_into TEXT, face TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "people" VALUES('3931cce76da5b8c7b5d9d5f4834980c2','Zoë',1,NULL,'fox');
INSERT INTO "people" VALUES('16ed7d368dcd8ce39a659f2fa80b86da','Sam',0,NULL,NULL);
INSERT INTO "people" VALUES('43fe7dba22af4cc8b0a2571208fd938e','Kit',0,NULL,NULL);
INSERT INTO "people" VALUES('a62977561ceb94e5246f08b1a3ad3892','Jo',0,NULL,NULL);
INSERT INTO "people" VALUES('d4ed3fe1d5a2f304e382e26b6fbdbe4f','Kit',0,NULL,NULL);
CREATE TABLE recovery_keys (
	key_hash TEXT NOT NULL, 
	person_id TEXT NOT NULL, 
	PRIMARY KEY (key_hash)
);
INSERT INTO "recovery_keys" VALUES('1efc842bfd2e4bd62b22e66cf7175b11','3931cce76da5b8c7b5d9d5f4834980c2');
INSERT INTO "recovery_keys" VALUES('382765fd8ed989dcb551138e36994c76','3931cce76da5b8c7b5d9d5f4834980c2');
CREATE TABLE reviews (
	room_id TEXT NOT NULL, 
	game INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	review TEXT NOT NULL, 
	PRIMARY KEY (room_id, game, number, seat)
);
INSERT INTO "reviews" VALUES('muobsk1c43gpsj8g',1,1,0,'{"estimates":[[{"move":1,"chance":0.5846,"points":6.1849,"points_error":0.1877,"behind":0.0,"behind_error":0.0,"made":[0.5846,0.4076]},{"move":2,"chance":0.4479,"points":4.9323,"points_error":0.3434,"behind":2.6306,"behind_error":0.7549,"made":[0.4479,0.513]},{"move":0,"chance":0.3021,"points":1.5,"points_error":0.3528,"behind":8.2772,"behind_error":1.4143,"made":[0.3021,0.5729]}],[{"move":"TS","chance":0.0091,"points":-1.8906,"points_error":0.0482,"behind":0.0,"behind_error":0.0,"made":[0.0091,0.0]},{"move":"7H","chance":0.0,"points":-3.7188,"points_error":0.0663,"behind":12.1237,"behind_error":0.4528,"made":[0.0,0.8594]}]],"outlooks":[0.0711,0.0]}');
CREATE TABLE room_people (
	person_id TEXT NOT NULL, 
	room_id TEXT NOT NULL, 
	PRIMARY KEY (person_id, room_id)
);
INSERT INTO "room_people" VALUES('3931cce76da5b8c7b5d9d5f4834980c2','muobsk1c43gpsj8g');
INSERT INTO "room_people" VALUES('3931cce76da5b8c7b5d9d5f4834980c2','7qh3htcqkftofouo');
INSERT INTO "room_people" VALUES('3931cce76da5b8c7b5d9d5f4834980c2','u33k0s0maxu88yek');
INSERT INTO "room_people" VALUES('3931cce76da5b8c7b5d9d5f4834980c2','tek4yqtpn54ppda6');
INSERT INTO "room_people" VALUES('16ed7d368dcd8ce39a659f2fa80b86da','tek4yqtpn54ppda6');
INSERT INTO "room_people" VALUES('43fe7dba22af4cc8b0a2571208fd938e','tek4yqtpn54ppda6');
INSERT INTO "room_people" VALUES('3931cce76da5b8c7b5d9d5f4834980c2','xz4gq5udwkftkwz5');
INSERT INTO "room_people" VALUES('3931cce76da5b8c7b5d9d5f4834980c2','4pwueoa10o8kxxbz');
INSERT INTO "room_people" VALUES('3931cce76da5b8c7b5d9d5f4834980c2','7fxgbku0t48nnwmk');
INSERT INTO "room_people" VALUES('3931cce76da5b8c7b5d9d5f4834980c2','7z6uh06wc1uby4p0');
INSERT INTO "room_people" VALUES('16ed7d368dcd8ce39a659f2fa80b86da','7z6uh06wc1uby4p0');
INSERT INTO "room_people" VALUES('43fe7dba22af4cc8b0a2571208fd938e','7z6uh06wc1uby4p0');
INSERT INTO "room_people" VALUES('3931cce76da5b8c7b5d9d5f4834980c2','w6sz9aw95989s1lg');
INSERT INTO "room_people" VALUES('a62977561ceb94e5246f08b1a3ad3892','w6sz9aw95989s1lg');
INSERT INTO "room_people" VALUES('d4ed3fe1d5a2f304e382e26b6fbdbe4f','w6sz9aw95989s1lg');
INSERT INTO "room_people" VALUES('3931cce76da5b8c7b5d9d5f4834980c2','admwl0kr0jnhum63');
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
INSERT INTO "rooms" VALUES('muobsk1c43gpsj8g',17,'{"form":"table","id":"muobsk1c43gpsj8g","version":17,"game_number":1,"invite":null,"code":null,"watchers":[],"touched_at":1798723514.9847443,"lapses_at":null,"keys":[],"closed":false,"kind":"solo","rules":{"preset":"river","schedule":"2,1","cap":null,"full_deck":false,"hook":true,"hook_from":1,"bidding":"in-turn","scoring":"exact","zero_scores_five":false,"trump":"turned","play":"free","blind":false,"playoff":false,"made":"10 + 2 * bid","made_zero":null,"missed":"-2 * off","missed_under":null,"deck":"32","first_bid":"left","first_lead":"dealer"},"seed":108353598241942,"day":null,"came_from":null,"seating":{"seats":[{"occupant":{"id":"3931cce76da5b8c7b5d9d5f4834980c2","name":"Zoë","face":"fox","who":"person"},"level":"easy","minded":false,"successor":null,"ready":false,"moves":[[11,0]],"wins":0},{"occupant":{"name":"Ada","who":"computer"},"level":"easy","minded":false,"successor":null,"ready":false,"moves":[],"wins":1}],"host":"3931cce76da5b8c7b5d9d5f4834980c2","requests":[],"removed":[]},"presence":{"tracked":false,"visits":{}},"clock":{"waiting_since":1798723514.9909623,"speed":"normal","seconds":0,"overdue":false,"paused":false,"idle":[],"game_ended_at":1798723514.9909623},"play":{"game":{"deal":{"rules":{"preset":"river","schedule":"2,1","cap":null,"full_deck":false,"hook":true,"hook_from":1,"bidding":"in-turn","scoring":"exact","zero_scores_five":false,"trump":"turned","play":"free","blind":false,"playoff":false,"made":"10 + 2 * bid","made_zero":null,"missed":"-2 * off","missed_under":null,"deck":"32","first_bid":"left","first_lead":"dealer"},"dealt":[["KH"],["9C"]],"dealer":0,"turnup":"7H","trump":"H","bids":[0,0],"plays":["KH","9C"]},"number":2,"banked":[-4,10],"seats":[0,1]},"lineup":{"stints":[{"name":"Zoë","level":null,"minded":false,"hands":[1,2],"seat":0,"person":"3931cce76da5b8c7b5d9d5f4834980c2","made":[]},{"name":"Ada","level":"easy","minded":false,"hands":[1,2],"seat":1,"person":null,"made":[]}]},"cut":[],"by_computer":[],"helped":false,"ended_early":false,"turn":14,"taken_back_at":3},"news":{"items":[],"count":0}}',NULL,NULL,NULL,1.79876610646914815903e+09);
INSERT INTO "rooms" VALUES('7qh3htcqkftofouo',34,'{"form":"table","id":"7qh3htcqkftofouo","version":34,"game_number":1,"invite":null,"code":null,"watchers":[],"touched_at":1798723517.9551172,"lapses_at":null,"keys":[],"closed":false,"kind":"daily","rules":{"preset":"river","schedule":"7","cap":null,"full_deck":false,"hook":true,"hook_from":1,"bidding":"in-turn","scoring":"exact","zero_scores_five":false,"trump":"turned","play":"free","blind":false,"playoff":false,"made":null,"made_zero":null,"missed":null,"missed_under":null,"deck":"standard","first_bid":"left","first_lead":"left"},"seed":21833885452599,"day":"2026-12-31","came_from":null,"seating":{"seats":[{"occupant":{"name":"Ben","who":"computer"},"level":"sharp","minded":false,"successor":null,"ready":false,"moves":[],"wins":1},{"occupant":{"name":"Cleo","who":"computer"},"level":"sharp","minded":false,"successor":null,"ready":false,"moves":[],"wins":0},{"occupant":{"id":"3931cce76da5b8c7b5d9d5f4834980c2","name":"Zoë","face":"fox","who":"person"},"level":"sharp","minded":false,"successor":null,"ready":false,"moves":[[3,0],[7,"9C"],[11,"2D"],[15,"6D"],[18,"5H"],[23,"7H"],[24,"QH"]],"wins":0},{"occupant":{"name":"Ada","who":"computer"},"level":"sharp","minded":false,"successor":null,"ready":false,"moves":[],"wins":0}],"host":"3931cce76da5b8c7b5d9d5f4834980c2","requests":[],"removed":[]},"presence":{"tracked":false,"visits":{}},"clock":{"waiting_since":1798723518.037692,"speed":"normal","seconds":0,"overdue":false,"paused":false,"idle":[],"game_ended_at":1798723518.037692},"play":{"game":{"deal":{"rules":{"preset":"river","schedule":"7","cap":null,"full_deck":false,"hook":true,"hook_from":1,"bidding":"in-turn","scoring":"exact","zero_scores_five":false,"trump":"turned","play":"free","blind":false,"playoff":false,"made":null,"made_zero":null,"missed":null,"missed_under":null,"deck":"standard","first_bid":"left","first_lead":"left"},"dealt":[["3C","5C","3D","9D","TD","2H","JS"],["8C","TC","4D","JD","4H","4S","7S"],["9C","2D","6D","5H","7H","QH","KH"],["KC","7D","8D","6H","8H","6S","KS"]],"dealer":2,"turnup":"AS","trump":"S","bids":[1,1,0,2],"plays":["KC","5C","TC","9C","7D","3D","4D","2D","6S","JS","7S","6D","2H","4H","5H","8H","6H","3C","JD","7H","QH","8D","9D","8C","KH","KS","TD","4S"]},"number":1,"banked":[0,0,0,0],"seats":[0,1,2,3]},"lineup":{"stints":[{"name":"Ben","level":"sharp","minded":false,"hands":[1],"seat":0,"person":null,"made":[]},{"name":"Cleo","level":"sharp","minded":false,"hands":[1],"seat":1,"person":null,"made":[]},{"name":"Zoë","level":null,"minded":false,"hands":[1],"seat":2,"person":"3931cce76da5b8c7b5d9d5f4834980c2","made":[]},{"name":"Ada","level":"sharp","minded":false,"hands":[1],"seat":3,"person":null,"made":[]}]},"cut":[],"by_computer":[],"helped":false,"ended_early":false,"turn":32,"taken_back_at":-1},"news":{"items":[],"count":0}}',NULL,NULL,NULL,1.7987661064688167572e+09);
INSERT INTO "rooms" VALUES('u33k0s0maxu88yek',2,'{"game_number": 1, "rules": {"preset": "river", "schedule": "3,2", "cap": null, "full_deck": false, "hook": true, "hook_from": 1, "bidding": "in-turn", "scoring": "exact", "zero_scores_five": false, "trump": "turned", "play": "free", "blind": false, "playoff": false, "made": null, "made_zero": null, "missed": null, "missed_under": null, "deck": "standard", "first_bid": "left", "first_lead": "left"}, "names": ["Zo\u00eb", "Sam", "\u674e\u5a1c"], "dealer": 2, "folded": null, "entries": [{"id": "0", "what": "bid", "hand": 1, "player": 0, "bid": 1}, {"id": "1", "what": "bid", "hand": 1, "player": 1, "bid": 1}, {"id": "2", "what": "bid", "hand": 1, "player": 2, "bid": 0}, {"id": "3", "what": "result", "hand": 1, "took": [{"player": 0, "taken": 1}, {"player": 2, "taken": 0}]}, {"id": "4", "what": "joins", "hand": 2, "name": "Kit", "after": 0, "score": 5}, {"id": "5", "what": "adjusts", "hand": 1, "player": 1, "points": -5, "note": "Misdeal"}], "played_at": 1798723518.1144848, "form": "pad", "id": "u33k0s0maxu88yek", "version": 2, "invite": "04gtksjpz53iwhen", "code": "PXFC", "watchers": [], "touched_at": 1798723518.1144848, "lapses_at": null, "keys": [], "closed": false, "keeper": "3931cce76da5b8c7b5d9d5f4834980c2", "past_keepers": [], "volunteers": [], "declined": [], "earlier": null, "fingerprints": "ePPQhZ+V5QFEweYV1xldk1VHmjDp3rhEPZaQ11lZzYJCcPzV", "earlier_keepers": []}','PXFC','04gtksjpz53iwhen',1.79880992111448478699e+09,1.79872351811448478699e+09);
INSERT INTO "rooms" VALUES('tek4yqtpn54ppda6',18,'{"form":"table","id":"tek4yqtpn54ppda6","version":18,"game_number":1,"invite":"j3ly0zdwyosn6xvr","code":"BSNM","watchers":[],"touched_at":1798723518.4815109,"lapses_at":null,"keys":[],"closed":false,"kind":"friends","rules":{"preset":"river","schedule":"2","cap":null,"full_deck":false,"hook":true,"hook_from":1,"bidding":"in-turn","scoring":"exact","zero_scores_five":false,"trump":"turned","play":"free","blind":false,"playoff":false,"made":null,"made_zero":null,"missed":null,"missed_under":null,"deck":"standard","first_bid":"left","first_lead":"left"},"seed":126535589939489,"day":null,"came_from":null,"seating":{"seats":[{"occupant":{"id":"3931cce76da5b8c7b5d9d5f4834980c2","name":"Zoë","face":"fox","who":"person"},"level":"easy","minded":false,"successor":null,"ready":false,"moves":[[2,0],[6,"6C"]],"wins":0},{"occupant":{"id":"16ed7d368dcd8ce39a659f2fa80b86da","name":"Sam","face":null,"who":"person"},"level":"easy","minded":false,"successor":null,"ready":false,"moves":[[3,0],[7,"4H"]],"wins":0},{"occupant":{"id":"43fe7dba22af4cc8b0a2571208fd938e","name":"Kit","face":null,"who":"person"},"level":"easy","minded":false,"successor":null,"ready":false,"moves":[[0,0],[4,"7H"]],"wins":0},{"occupant":{"name":"Cleo","who":"computer"},"level":"easy","minded":false,"successor":null,"ready":false,"moves":[],"wins":1}],"host":"3931cce76da5b8c7b5d9d5f4834980c2","requests":[],"removed":[]},"presence":{"tracked":true,"visits":{}},"clock":{"waiting_since":1798723518.4993112,"speed":"normal","seconds":0,"overdue":false,"paused":false,"idle":[],"game_ended_at":1798723518.4993112},"play":{"game":{"deal":{"rules":{"preset":"river","schedule":"2","cap":null,"full_deck":false,"hook":true,"hook_from":1,"bidding":"in-turn","scoring":"exact","zero_scores_five":false,"trump":"turned","play":"free","blind":false,"playoff":false,"made":null,"made_zero":null,"missed":null,"missed_under":null,"deck":"standard","first_bid":"left","first_lead":"left"},"dealt":[["6C","TC"],["4H","QS"],["7H","JH"],["4S","8S"]],"dealer":1,"turnup":"KS","trump":"S","bids":[0,0,0,1],"plays":["7H","8S","6C","4H","4S","TC","QS","JH"]},"number":1,"banked":[0,0,0,0],"seats":[0,1,2,3]},"lineup":{"stints":[{"name":"Zoë","level":null,"minded":false,"hands":[1],"seat":0,"person":"3931cce76da5b8c7b5d9d5f4834980c2","made":[1]},{"name":"Sam","level":null,"minded":false,"hands":[1],"seat":1,"person":"16ed7d368dcd8ce39a659f2fa80b86da","made":[]},{"name":"Kit","level":null,"minded":false,"hands":[1],"seat":2,"person":"43fe7dba22af4cc8b0a2571208fd938e","made":[1]},{"name":"Cleo","level":"easy","minded":false,"hands":[1],"seat":3,"person":null,"made":[]}]},"cut":["2C","KH","4D","2D"],"by_computer":[],"helped":false,"ended_early":false,"turn":12,"taken_back_at":-1},"news":{"items":[],"count":0}}','BSNM','j3ly0zdwyosn6xvr',1.79880992148151087761e+09,1.79876610644472241402e+09);
INSERT INTO "rooms" VALUES('xz4gq5udwkftkwz5',4,'{"game_number": 1, "rules": {"preset": "river", "schedule": "1", "cap": null, "full_deck": false, "hook": true, "hook_from": 1, "bidding": "in-turn", "scoring": "exact", "zero_scores_five": false, "trump": "turned", "play": "free", "blind": false, "playoff": false, "made": null, "made_zero": null, "missed": null, "missed_under": null, "deck": "standard", "first_bid": "left", "first_lead": "left"}, "names": ["Zo\u00eb", "Mom"], "dealer": 1, "folded": null, "entries": [{"id": "0", "what": "bid", "hand": 1, "player": 0, "bid": 0}, {"id": "1", "what": "bid", "hand": 1, "player": 1, "bid": 0}, {"id": "2", "what": "result", "hand": 1, "took": [{"player": 0, "taken": 1}, {"player": 1, "taken": 0}]}, {"id": "3", "what": "adjusts", "hand": 1, "player": 0, "points": 20, "note": ""}, {"id": "4", "what": "adjusts", "hand": 1, "player": 1, "points": 5, "note": ""}], "played_at": 1798723518.5774589, "form": "pad", "id": "xz4gq5udwkftkwz5", "version": 4, "invite": "isxdaedal4ozpqdx", "code": "PZHC", "watchers": [], "touched_at": 1798723518.6037643, "lapses_at": null, "keys": [], "closed": false, "keeper": "3931cce76da5b8c7b5d9d5f4834980c2", "past_keepers": [], "volunteers": [], "declined": [], "earlier": null, "fingerprints": "ePPQhZ+V5QFEweYV1xldk1VHmjDp3rhEPZaQ11lZ", "earlier_keepers": []}','PZHC','isxdaedal4ozpqdx',1.79880992160376429558e+09,1.79872351860376429558e+09);
INSERT INTO "rooms" VALUES('4pwueoa10o8kxxbz',4,'{"game_number": 1, "rules": {"preset": "river", "schedule": "1", "cap": null, "full_deck": false, "hook": true, "hook_from": 1, "bidding": "in-turn", "scoring": "exact", "zero_scores_five": false, "trump": "turned", "play": "free", "blind": false, "playoff": false, "made": null, "made_zero": null, "missed": null, "missed_under": null, "deck": "standard", "first_bid": "left", "first_lead": "left"}, "names": ["Mum", "Sam"], "dealer": 0, "folded": null, "entries": [{"id": "5", "what": "bid", "hand": 1, "player": 0, "bid": 0}, {"id": "6", "what": "bid", "hand": 1, "player": 1, "bid": 0}, {"id": "7", "what": "result", "hand": 1, "took": [{"player": 0, "taken": 1}, {"player": 1, "taken": 0}]}, {"id": "8", "what": "adjusts", "hand": 1, "player": 0, "points": 9, "note": ""}, {"id": "9", "what": "adjusts", "hand": 1, "player": 1, "points": 20, "note": ""}], "played_at": 1798723518.6271975, "form": "pad", "id": "4pwueoa10o8kxxbz", "version": 4, "invite": "mcbupfbmavmp6war", "code": "BCND", "watchers": [], "touched_at": 1798723518.640086, "lapses_at": null, "keys": [], "closed": false, "keeper": "3931cce76da5b8c7b5d9d5f4834980c2", "past_keepers": [], "volunteers": [], "declined": [], "earlier": null, "fingerprints": "zYJCcPzVdv41ywL5hQMqTWS9n2ghfeZhaJZjRNkl", "earlier_keepers": []}','BCND','mcbupfbmavmp6war',1.79880992164008593559e+09,1.79872351864008593559e+09);
INSERT INTO "rooms" VALUES('7fxgbku0t48nnwmk',4,'{"game_number": 1, "rules": {"preset": "river", "schedule": "1", "cap": null, "full_deck": false, "hook": true, "hook_from": 1, "bidding": "in-turn", "scoring": "exact", "zero_scores_five": false, "trump": "turned", "play": "free", "blind": false, "playoff": false, "made": null, "made_zero": null, "missed": null, "missed_under": null, "deck": "standard", "first_bid": "left", "first_lead": "left"}, "names": ["Mum", "Jo"], "dealer": 0, "folded": null, "entries": [{"id": "10", "what": "bid", "hand": 1, "player": 0, "bid": 0}, {"id": "11", "what": "bid", "hand": 1, "player": 1, "bid": 0}, {"id": "12", "what": "result", "hand": 1, "took": [{"player": 0, "taken": 1}, {"player": 1, "taken": 0}]}, {"id": "13", "what": "adjusts", "hand": 1, "player": 0, "points": 19, "note": ""}, {"id": "14", "what": "adjusts", "hand": 1, "player": 1, "points": -7, "note": ""}], "played_at": 1798723518.6576912, "form": "pad", "id": "7fxgbku0t48nnwmk", "version": 4, "invite": "qtwwta5js6pwwddu", "code": "TWDG", "watchers": [], "touched_at": 1798723518.6689732, "lapses_at": null, "keys": [], "closed": false, "keeper": "3931cce76da5b8c7b5d9d5f4834980c2", "past_keepers": [], "volunteers": [], "declined": [], "earlier": null, "fingerprints": "5CZYfLiymfDZqiiZTp6CDjrwbY2kfnYA4WP8cV7p", "earlier_keepers": []}','TWDG','qtwwta5js6pwwddu',1.79880992166897320747e+09,1.79872351866897320747e+09);
INSERT INTO "rooms" VALUES('7z6uh06wc1uby4p0',25,'{"form":"table","id":"7z6uh06wc1uby4p0","version":25,"game_number":1,"invite":"odb12hnhbbmne85s","code":"DGFM","watchers":["43fe7dba22af4cc8b0a2571208fd938e"],"touched_at":1798723518.9431465,"lapses_at":null,"keys":[],"closed":false,"kind":"friends","rules":{"preset":"river","schedule":"1,3","cap":null,"full_deck":false,"hook":true,"hook_from":1,"bidding":"in-turn","scoring":"exact","zero_scores_five":false,"trump":"turned","play":"free","blind":false,"playoff":false,"made":null,"made_zero":null,"missed":null,"missed_under":null,"deck":"standard","first_bid":"left","first_lead":"left"},"seed":43717983591762,"day":null,"came_from":null,"seating":{"seats":[{"occupant":{"id":"3931cce76da5b8c7b5d9d5f4834980c2","name":"Zoë","face":"fox","who":"person"},"level":"easy","minded":false,"successor":null,"ready":false,"moves":[[8,0]],"wins":0},{"occupant":{"id":"16ed7d368dcd8ce39a659f2fa80b86da","name":"Sam","face":null,"who":"person"},"level":"normal","minded":false,"successor":null,"ready":false,"moves":[[9,0]],"wins":0},{"occupant":{"name":"Ben","who":"computer"},"level":"easy","minded":false,"successor":{"person":{"id":"43fe7dba22af4cc8b0a2571208fd938e","name":"Kit","face":null,"who":"person"},"own":false},"ready":false,"moves":[],"wins":0},{"occupant":{"name":"Cleo","who":"computer"},"level":"easy","minded":false,"successor":null,"ready":false,"moves":[],"wins":0}],"host":"3931cce76da5b8c7b5d9d5f4834980c2","requests":[],"removed":[]},"presence":{"tracked":true,"visits":{}},"clock":{"waiting_since":1798723518.9504607,"speed":"normal","seconds":0,"overdue":false,"paused":false,"idle":[],"game_ended_at":0.0},"play":{"game":{"deal":{"rules":{"preset":"river","schedule":"1,3","cap":null,"full_deck":false,"hook":true,"hook_from":1,"bidding":"in-turn","scoring":"exact","zero_scores_five":false,"trump":"turned","play":"free","blind":false,"playoff":false,"made":null,"made_zero":null,"missed":null,"missed_under":null,"deck":"standard","first_bid":"left","first_lead":"left"},"dealt":[["6C","KD","2S"],["2H","7S","JS"],["2D","3S","5S"],["3D","7D","KH"]],"dealer":3,"turnup":"9S","trump":"S","bids":[0,0,1,0],"plays":[]},"number":2,"banked":[0,10,10,10],"seats":[0,1,2,3]},"lineup":{"stints":[{"name":"Zoë","level":null,"minded":false,"hands":[1],"seat":0,"person":"3931cce76da5b8c7b5d9d5f4834980c2","made":[]},{"name":"Sam","level":null,"minded":false,"hands":[1],"seat":1,"person":"16ed7d368dcd8ce39a659f2fa80b86da","made":[1]},{"name":"Ben","level":"easy","minded":false,"hands":[1],"seat":2,"person":null,"made":[]},{"name":"Cleo","level":"easy","minded":false,"hands":[1],"seat":3,"person":null,"made":[]}]},"cut":[],"by_computer":[],"helped":false,"ended_early":false,"turn":12,"taken_back_at":-1},"news":{"items":[],"count":4}}','DGFM','odb12hnhbbmne85s',1.79880992194314646721e+09,1.79876610644411349297e+09);
INSERT INTO "rooms" VALUES('w6sz9aw95989s1lg',35,'{"form":"table","id":"w6sz9aw95989s1lg","version":35,"game_number":1,"invite":"p16yzbdj7bhhfhpv","code":"FGXW","watchers":["a62977561ceb94e5246f08b1a3ad3892"],"touched_at":1798766108.8276315,"lapses_at":null,"keys":[],"closed":false,"kind":"friends","rules":{"preset":"river","schedule":"2,1,2","cap":null,"full_deck":false,"hook":true,"hook_from":1,"bidding":"in-turn","scoring":"exact","zero_scores_five":false,"trump":"turned","play":"free","blind":false,"playoff":false,"made":null,"made_zero":null,"missed":null,"missed_under":null,"deck":"standard","first_bid":"left","first_lead":"left"},"seed":246175788365633,"day":null,"came_from":null,"seating":{"seats":[{"occupant":{"id":"3931cce76da5b8c7b5d9d5f4834980c2","name":"Zoë","face":"fox","who":"person"},"level":"keen","minded":false,"successor":null,"ready":false,"moves":[[16,0],[19,"JD"]],"wins":0},{"occupant":{"id":"d4ed3fe1d5a2f304e382e26b6fbdbe4f","name":"Kit","face":null,"who":"person"},"level":"keen","minded":false,"successor":null,"ready":false,"moves":[[17,0],[20,"2S"]],"wins":0},{"occupant":{"name":"Ben","who":"computer"},"level":"keen","minded":false,"successor":null,"ready":false,"moves":[],"wins":1}],"host":"3931cce76da5b8c7b5d9d5f4834980c2","requests":[],"removed":[]},"presence":{"tracked":true,"visits":{"3931cce76da5b8c7b5d9d5f4834980c2":{"node":null,"until":1798766168.739953},"a62977561ceb94e5246f08b1a3ad3892":{"node":null,"until":1798766167.9191356},"d4ed3fe1d5a2f304e382e26b6fbdbe4f":{"node":null,"until":1798766168.8276315}}},"clock":{"waiting_since":1798766108.90859,"speed":"normal","seconds":0,"overdue":false,"paused":false,"idle":[],"game_ended_at":1798766108.90859},"play":{"game":{"deal":{"rules":{"preset":"river","schedule":"2,1,2","cap":null,"full_deck":false,"hook":true,"hook_from":1,"bidding":"in-turn","scoring":"exact","zero_scores_five":false,"trump":"turned","play":"free","blind":false,"playoff":false,"made":null,"made_zero":null,"missed":null,"missed_under":null,"deck":"standard","first_bid":"left","first_lead":"left"},"dealt":[["JD","TH"],["9H","2S"],["KD","AS"]],"dealer":1,"turnup":"4H","trump":"H","bids":[0,0,1],"plays":["AS","JD","2S","KD","TH","9H"]},"number":3,"banked":[0,20,20],"seats":[0,1,2]},"lineup":{"stints":[{"name":"Zoë","level":null,"minded":false,"hands":[1,2,3],"seat":0,"person":"3931cce76da5b8c7b5d9d5f4834980c2","made":[]},{"name":"Jo","level":null,"minded":false,"hands":[1,2],"seat":1,"person":"a62977561ceb94e5246f08b1a3ad3892","made":[1,2]},{"name":"Ben","level":"keen","minded":false,"hands":[1,2,3],"seat":2,"person":null,"made":[1,2,3]},{"name":"Kit","level":null,"minded":false,"hands":[3],"seat":1,"person":"d4ed3fe1d5a2f304e382e26b6fbdbe4f","made":[3]}]},"cut":[],"by_computer":[],"helped":false,"ended_early":false,"turn":24,"taken_back_at":-1},"news":{"items":[{"number":1,"at":1798766107.9191356,"what":{"text":"{name} has left the table.","parameters":[["name","Jo"]],"plural":null,"context":null}},{"number":2,"at":1798766108.3752182,"what":{"text":"{answerer} gave {occupant}’s seat to {name}.","parameters":[["answerer","Zoë"],["name","Kit"],["occupant","Cleo"]],"plural":null,"context":null}}],"count":2}}','FGXW','p16yzbdj7bhhfhpv',1.79876617091913557053e+09,1798766108.90859);
INSERT INTO "rooms" VALUES('admwl0kr0jnhum63',2,'{"game_number":1,"rules":{"preset":"river","schedule":"2,1","cap":null,"full_deck":false,"hook":true,"hook_from":1,"bidding":"in-turn","scoring":"exact","zero_scores_five":false,"trump":"turned","play":"free","blind":false,"playoff":false,"made":null,"made_zero":null,"missed":null,"missed_under":null,"deck":"standard","first_bid":"left","first_lead":"left"},"names":["Zoë","Sam"],"dealer":0,"folded":null,"entries":[{"id":"1","what":"bid","hand":1,"player":1,"bid":1},{"id":"2","what":"bid","hand":1,"player":0,"bid":0},{"id":"3","what":"takes","hand":1,"player":1,"taken":1}],"played_at":1798766110.483285,"form":"pad","id":"admwl0kr0jnhum63","version":2,"invite":"vhhhca13bimdo75a","code":"XBHP","watchers":[],"touched_at":1798766110.483285,"lapses_at":null,"keys":[],"closed":false,"keeper":"3931cce76da5b8c7b5d9d5f4834980c2","past_keepers":[],"earlier_keepers":[],"volunteers":[],"declined":[],"earlier":null,"fingerprints":"5QFEweYV1xldk1VHmjDp3rhE"}','XBHP','vhhhca13bimdo75a',1.79885251348328495026e+09,1.79876611048328495026e+09);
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
CREATE INDEX ix_participants_latest ON participants (person_id, played_at);
CREATE INDEX ix_participants_game ON participants (room_id, game);
CREATE INDEX ix_hands_played_person ON hands_played (person_id, room_id, game);
CREATE INDEX ix_club_people_club_id ON club_people (club_id);
CREATE INDEX ix_club_games_room_id ON club_games (room_id);
CREATE INDEX ix_club_imports_club_id ON club_imports (club_id);
CREATE INDEX ix_hands_played_unsolved ON hands_played (person_id, unsolved_since) WHERE unsolved_since IS NOT NULL;
CREATE INDEX ix_club_rooms_club_id ON club_rooms (club_id);
CREATE INDEX ix_games_origin ON games (origin);
CREATE INDEX ix_daily_entries_results ON daily_entries (day, imported, bid, taken);
COMMIT;
