BEGIN TRANSACTION;
CREATE TABLE browsers (
	token_hash TEXT NOT NULL, 
	person_id TEXT NOT NULL, 
	PRIMARY KEY (token_hash)
);
INSERT INTO "browsers" VALUES('6f7c5f802e7aa9b2cb2f5d65d4df3888','Mum');
INSERT INTO "browsers" VALUES('795211f026d1012f6a6a5774478af361','Sam');
INSERT INTO "browsers" VALUES('eb597bd7624c90af41344a6a6056472b','Jo');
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
INSERT INTO "deals" VALUES('23rjaxq1n1j20oty',1,1,'8H / QH / 4S | dealer 0 | turnup 2H | bids 1 0 1 | plays QH 4S 8H | rules schedule=1,1,1,1,1','0 1 2',0,'[]','{"number":1,"cards":1,"dealer":0,"trump":"H","playoff":false,"cells":[{"bid":1,"taken":0,"points":0,"total":0,"adjustments":[]},{"bid":0,"taken":1,"points":0,"total":0,"adjustments":[]},{"bid":1,"taken":0,"points":0,"total":0,"adjustments":[]}],"turned":false,"scored":true}');
INSERT INTO "deals" VALUES('23rjaxq1n1j20oty',1,2,'8D / 8S / 2H | dealer 1 | turnup 3S | bids 1 1 0 | plays 2H 8D 8S | rules schedule=1,1,1,1,1','0 1 2',0,'[]','{"number":2,"cards":1,"dealer":1,"trump":"S","playoff":false,"cells":[{"bid":1,"taken":0,"points":0,"total":0,"adjustments":[]},{"bid":1,"taken":1,"points":11,"total":11,"adjustments":[]},{"bid":0,"taken":0,"points":10,"total":10,"adjustments":[]}],"turned":false,"scored":true}');
INSERT INTO "deals" VALUES('23rjaxq1n1j20oty',1,3,'KC / 3C / 2S | dealer 2 | turnup 7C | bids 0 1 1 | plays KC 3C 2S | rules schedule=1,1,1,1,1','0 1 2',0,'[]','{"number":3,"cards":1,"dealer":2,"trump":"C","playoff":false,"cells":[{"bid":0,"taken":1,"points":0,"total":0,"adjustments":[]},{"bid":1,"taken":0,"points":0,"total":11,"adjustments":[]},{"bid":1,"taken":0,"points":0,"total":10,"adjustments":[]}],"turned":false,"scored":true}');
INSERT INTO "deals" VALUES('23rjaxq1n1j20oty',1,4,'QS / 4H / KS | dealer 0 | turnup TC | bids 1 1 0 | plays 4H KS QS | rules schedule=1,1,1,1,1','0 1 2',0,'[]','{"number":4,"cards":1,"dealer":0,"trump":"C","playoff":false,"cells":[{"bid":1,"taken":0,"points":0,"total":0,"adjustments":[]},{"bid":1,"taken":1,"points":11,"total":22,"adjustments":[]},{"bid":0,"taken":0,"points":10,"total":20,"adjustments":[]}],"turned":false,"scored":true}');
INSERT INTO "deals" VALUES('23rjaxq1n1j20oty',1,5,'6C / JD / 9H | dealer 1 | turnup 4S | bids 1 1 0 | plays 9H 6C JD | rules schedule=1,1,1,1,1','0 1 2',0,'[]','{"number":5,"cards":1,"dealer":1,"trump":"S","playoff":false,"cells":[{"bid":1,"taken":0,"points":0,"total":0,"adjustments":[]},{"bid":1,"taken":0,"points":0,"total":22,"adjustments":[]},{"bid":0,"taken":1,"points":0,"total":20,"adjustments":[]}],"turned":false,"scored":true}');
INSERT INTO "deals" VALUES('1ydmqt9eynrhxiqb',1,1,'7D / 9H / QS | dealer 1 | turnup 5D | bids 0 0 0 | plays QS 7D 9H | rules schedule=1,1,1,1,1','0 1 2',0,'[]','{"number":1,"cards":1,"dealer":1,"trump":"D","playoff":false,"cells":[{"bid":0,"taken":1,"points":0,"total":0,"adjustments":[]},{"bid":0,"taken":0,"points":10,"total":10,"adjustments":[]},{"bid":0,"taken":0,"points":10,"total":10,"adjustments":[]}],"turned":false,"scored":true}');
INSERT INTO "deals" VALUES('1ydmqt9eynrhxiqb',1,2,'7H / 2H / 2S | dealer 2 | turnup JS | bids 1 1 0 | plays 7H 2H 2S | rules schedule=1,1,1,1,1','0 1 2',0,'[]','{"number":2,"cards":1,"dealer":2,"trump":"S","playoff":false,"cells":[{"bid":1,"taken":0,"points":0,"total":0,"adjustments":[]},{"bid":1,"taken":0,"points":0,"total":10,"adjustments":[]},{"bid":0,"taken":1,"points":0,"total":10,"adjustments":[]}],"turned":false,"scored":true}');
INSERT INTO "deals" VALUES('qchxdq3o7ee9ajob',1,1,'TS / 3D / 3C | dealer 1 | turnup KS | bids 1 1 1 | plays 3C TS 3D | rules schedule=1,1,1,1,1','0 1 2',0,'[]','{"number":1,"cards":1,"dealer":1,"trump":"S","playoff":false,"cells":[{"bid":1,"taken":1,"points":11,"total":11,"adjustments":[]},{"bid":1,"taken":0,"points":0,"total":0,"adjustments":[]},{"bid":1,"taken":0,"points":0,"total":0,"adjustments":[]}],"turned":false,"scored":true}');
INSERT INTO "deals" VALUES('qchxdq3o7ee9ajob',1,2,'9S / 6C / QS | dealer 2 | turnup TH | bids 1 1 0 | plays 9S 6C QS | rules schedule=1,1,1,1,1','0 1 2',0,'[]','{"number":2,"cards":1,"dealer":2,"trump":"H","playoff":false,"cells":[{"bid":1,"taken":0,"points":0,"total":11,"adjustments":[]},{"bid":1,"taken":0,"points":0,"total":0,"adjustments":[]},{"bid":0,"taken":1,"points":0,"total":0,"adjustments":[]}],"turned":false,"scored":true}');
INSERT INTO "deals" VALUES('qchxdq3o7ee9ajob',1,3,'9C / 6H / 4D | dealer 0 | turnup AD | bids 0 1 1 | plays 6H 4D 9C | rules schedule=1,1,1,1,1','0 1 2',0,'[]','{"number":3,"cards":1,"dealer":0,"trump":"D","playoff":false,"cells":[{"bid":0,"taken":0,"points":10,"total":21,"adjustments":[]},{"bid":1,"taken":0,"points":0,"total":0,"adjustments":[]},{"bid":1,"taken":1,"points":11,"total":11,"adjustments":[]}],"turned":false,"scored":true}');
INSERT INTO "deals" VALUES('qchxdq3o7ee9ajob',1,4,'KS / 3D / AD | dealer 1 | turnup 5D | bids 1 1 1 | plays AD KS 3D | rules schedule=1,1,1,1,1','0 1 2',0,'[]','{"number":4,"cards":1,"dealer":1,"trump":"D","playoff":false,"cells":[{"bid":1,"taken":0,"points":0,"total":21,"adjustments":[]},{"bid":1,"taken":0,"points":0,"total":0,"adjustments":[]},{"bid":1,"taken":1,"points":11,"total":22,"adjustments":[]}],"turned":false,"scored":true}');
INSERT INTO "deals" VALUES('qchxdq3o7ee9ajob',1,5,'8D / 7C / 2S | dealer 2 | turnup JC | bids 1 1 0 | plays 8D 7C 2S | rules schedule=1,1,1,1,1','0 1 2',0,'[]','{"number":5,"cards":1,"dealer":2,"trump":"C","playoff":false,"cells":[{"bid":1,"taken":0,"points":0,"total":21,"adjustments":[]},{"bid":1,"taken":1,"points":11,"total":11,"adjustments":[]},{"bid":0,"taken":0,"points":10,"total":32,"adjustments":[]}],"turned":false,"scored":true}');
INSERT INTO "deals" VALUES('wlkxfyphthh40lwp',1,1,'5S / 4S / 2D | dealer 1 | turnup QD | bids 1 1 0 | plays 2D 5S 4S | rules schedule=1,1,1,1,1','0 1 2',0,'[]','{"number":1,"cards":1,"dealer":1,"trump":"D","playoff":false,"cells":[{"bid":1,"taken":0,"points":0,"total":0,"adjustments":[]},{"bid":1,"taken":0,"points":0,"total":0,"adjustments":[]},{"bid":0,"taken":1,"points":0,"total":0,"adjustments":[]}],"turned":false,"scored":true}');
INSERT INTO "deals" VALUES('wlkxfyphthh40lwp',1,2,'4S / AH / 2H | dealer 2 | turnup 5D | bids 0 1 1 | plays 4S AH 2H | rules schedule=1,1,1,1,1','0 1 2',0,'[]','{"number":2,"cards":1,"dealer":2,"trump":"D","playoff":false,"cells":[{"bid":0,"taken":1,"points":0,"total":0,"adjustments":[]},{"bid":1,"taken":0,"points":0,"total":0,"adjustments":[]},{"bid":1,"taken":0,"points":0,"total":0,"adjustments":[]}],"turned":false,"scored":true}');
INSERT INTO "deals" VALUES('wlkxfyphthh40lwp',1,3,'9C / 6S / KC | dealer 0 | turnup 7D | bids 0 1 1 | plays 6S KC 9C | rules schedule=1,1,1,1,1','0 1 2',0,'[]','{"number":3,"cards":1,"dealer":0,"trump":"D","playoff":false,"cells":[{"bid":0,"taken":0,"points":10,"total":10,"adjustments":[]},{"bid":1,"taken":1,"points":11,"total":11,"adjustments":[]},{"bid":1,"taken":0,"points":0,"total":0,"adjustments":[]}],"turned":false,"scored":true}');
INSERT INTO "deals" VALUES('wlkxfyphthh40lwp',1,4,'2C / TD / 2H | dealer 1 | turnup TS | bids 0 0 0 | plays 2H 2C TD | rules schedule=1,1,1,1,1','0 1 2',0,'[]','{"number":4,"cards":1,"dealer":1,"trump":"S","playoff":false,"cells":[{"bid":0,"taken":0,"points":10,"total":20,"adjustments":[]},{"bid":0,"taken":0,"points":10,"total":21,"adjustments":[]},{"bid":0,"taken":1,"points":0,"total":0,"adjustments":[]}],"turned":false,"scored":true}');
INSERT INTO "deals" VALUES('wlkxfyphthh40lwp',1,5,'QC / 7H / TC | dealer 2 | turnup 6H | bids 0 1 1 | plays QC 7H TC | rules schedule=1,1,1,1,1','0 1 2',0,'[]','{"number":5,"cards":1,"dealer":2,"trump":"H","playoff":false,"cells":[{"bid":0,"taken":0,"points":10,"total":30,"adjustments":[]},{"bid":1,"taken":1,"points":11,"total":32,"adjustments":[]},{"bid":1,"taken":0,"points":0,"total":0,"adjustments":[]}],"turned":false,"scored":true}');
INSERT INTO "deals" VALUES('opq8sxlxnmlevxm6',1,1,'7D / 2H | dealer 1 | turnup 8H | bids 1 0 | plays 7D 2H | rules schedule=1 hook=no playoff=yes','0 1',0,'[]','{"number":1,"cards":1,"dealer":1,"trump":"H","playoff":false,"cells":[{"bid":1,"taken":0,"points":0,"total":0,"adjustments":[]},{"bid":0,"taken":1,"points":0,"total":0,"adjustments":[]}],"turned":false,"scored":true}');
INSERT INTO "deals" VALUES('opq8sxlxnmlevxm6',1,2,'QC / 7H | dealer 1 | turnup AC | bids 0 1 | plays QC 7H | rules schedule=1 hook=no playoff=yes','0 1',1,'[]','{"number":2,"cards":1,"dealer":1,"trump":"C","playoff":true,"cells":[{"bid":0,"taken":1,"points":0,"total":0,"adjustments":[]},{"bid":1,"taken":0,"points":0,"total":0,"adjustments":[]}],"turned":false,"scored":true}');
INSERT INTO "deals" VALUES('opq8sxlxnmlevxm6',1,3,'AC / QC | dealer 0 | turnup JS | bids 0 1 | plays QC AC | rules schedule=1 hook=no playoff=yes','0 1',1,'[]','{"number":3,"cards":1,"dealer":0,"trump":"S","playoff":true,"cells":[{"bid":0,"taken":1,"points":0,"total":0,"adjustments":[]},{"bid":1,"taken":0,"points":0,"total":0,"adjustments":[]}],"turned":false,"scored":true}');
INSERT INTO "deals" VALUES('opq8sxlxnmlevxm6',1,4,'JD / AH | dealer 1 | turnup JH | bids 1 0 | plays JD AH | rules schedule=1 hook=no playoff=yes','0 1',1,'[]','{"number":4,"cards":1,"dealer":1,"trump":"H","playoff":true,"cells":[{"bid":1,"taken":0,"points":0,"total":0,"adjustments":[]},{"bid":0,"taken":1,"points":0,"total":0,"adjustments":[]}],"turned":false,"scored":true}');
INSERT INTO "deals" VALUES('opq8sxlxnmlevxm6',1,5,'7H / 3S | dealer 1 | turnup 6S | bids 1 0 | plays 7H 3S | rules schedule=1 hook=no playoff=yes','0 1',1,'[]','{"number":5,"cards":1,"dealer":1,"trump":"S","playoff":true,"cells":[{"bid":1,"taken":0,"points":0,"total":0,"adjustments":[]},{"bid":0,"taken":1,"points":0,"total":0,"adjustments":[]}],"turned":false,"scored":true}');
INSERT INTO "deals" VALUES('opq8sxlxnmlevxm6',1,6,'TC / QH | dealer 1 | turnup 2D | bids 0 1 | plays TC QH | rules schedule=1 hook=no playoff=yes','0 1',1,'[]','{"number":6,"cards":1,"dealer":1,"trump":"D","playoff":true,"cells":[{"bid":0,"taken":1,"points":0,"total":0,"adjustments":[]},{"bid":1,"taken":0,"points":0,"total":0,"adjustments":[]}],"turned":false,"scored":true}');
INSERT INTO "deals" VALUES('opq8sxlxnmlevxm6',1,7,'QD / 4H | dealer 0 | turnup 6D | bids 0 1 | plays 4H QD | rules schedule=1 hook=no playoff=yes','0 1',1,'[]','{"number":7,"cards":1,"dealer":0,"trump":"D","playoff":true,"cells":[{"bid":0,"taken":1,"points":0,"total":0,"adjustments":[]},{"bid":1,"taken":0,"points":0,"total":0,"adjustments":[]}],"turned":false,"scored":true}');
CREATE TABLE games (
	room_id TEXT NOT NULL, 
	game INTEGER NOT NULL, 
	record TEXT NOT NULL, 
	played_at DOUBLE NOT NULL, 
	PRIMARY KEY (room_id, game)
);
INSERT INTO "games" VALUES('23rjaxq1n1j20oty',1,'{"kind":"friends","status":"over","rules":{"preset":"river","schedule":"1,1,1,1,1","cap":null,"full_deck":false,"hook":true,"hook_from":1,"bidding":"in-turn","scoring":"exact","zero_scores_five":false,"trump":"turned","play":"free","blind":false,"playoff":false,"made":null,"made_zero":null,"missed":null,"missed_under":null,"deck":"standard","first_bid":"left","first_lead":"left"},"hand_number":5,"hand_count":5,"standings":[{"name":"Mum","level":null,"total":0,"rank":3,"starting_score":0,"key":null},{"name":"Jo","level":null,"total":22,"rank":1,"starting_score":0,"key":null},{"name":"Ben","level":"normal","total":20,"rank":2,"starting_score":0,"key":null}],"winners":[1],"ended_early":false,"day":null,"lines":[]}',1.02014999999999986358e+03);
INSERT INTO "games" VALUES('1ydmqt9eynrhxiqb',1,'{"kind":"friends","status":"playing","rules":{"preset":"river","schedule":"1,1,1,1,1","cap":null,"full_deck":false,"hook":true,"hook_from":1,"bidding":"in-turn","scoring":"exact","zero_scores_five":false,"trump":"turned","play":"free","blind":false,"playoff":false,"made":null,"made_zero":null,"missed":null,"missed_under":null,"deck":"standard","first_bid":"left","first_lead":"left"},"hand_number":2,"hand_count":5,"standings":[{"name":"Mum","level":null,"total":0,"rank":3,"starting_score":0,"key":null},{"name":"Jo","level":null,"total":10,"rank":1,"starting_score":0,"key":null},{"name":"Ben","level":"normal","total":10,"rank":1,"starting_score":0,"key":null}],"winners":[],"ended_early":false,"day":null,"lines":[]}',1.00889999999999986358e+03);
INSERT INTO "games" VALUES('qchxdq3o7ee9ajob',1,'{"kind":"friends","status":"over","rules":{"preset":"river","schedule":"1,1,1,1,1","cap":null,"full_deck":false,"hook":true,"hook_from":1,"bidding":"in-turn","scoring":"exact","zero_scores_five":false,"trump":"turned","play":"free","blind":false,"playoff":false,"made":null,"made_zero":null,"missed":null,"missed_under":null,"deck":"standard","first_bid":"left","first_lead":"left"},"hand_number":5,"hand_count":5,"standings":[{"name":"Mum","level":null,"total":21,"rank":2,"starting_score":0,"key":null},{"name":"Sam","level":null,"total":11,"rank":3,"starting_score":0,"key":null},{"name":"Jo","level":null,"total":32,"rank":1,"starting_score":0,"key":null}],"winners":[2],"ended_early":false,"day":null,"lines":[]}',1.01764999999999986358e+03);
INSERT INTO "games" VALUES('wlkxfyphthh40lwp',1,'{"kind":"friends","status":"over","rules":{"preset":"river","schedule":"1,1,1,1,1","cap":null,"full_deck":false,"hook":true,"hook_from":1,"bidding":"in-turn","scoring":"exact","zero_scores_five":false,"trump":"turned","play":"free","blind":false,"playoff":false,"made":null,"made_zero":null,"missed":null,"missed_under":null,"deck":"standard","first_bid":"left","first_lead":"left"},"hand_number":5,"hand_count":5,"standings":[{"name":"Mum","level":null,"total":30,"rank":2,"starting_score":0,"key":null},{"name":"Sam","level":null,"total":32,"rank":1,"starting_score":0,"key":null},{"name":"Ben","level":"normal","total":0,"rank":3,"starting_score":0,"key":null}],"winners":[1],"ended_early":false,"day":null,"lines":[]}',1.01839999999999986358e+03);
INSERT INTO "games" VALUES('opq8sxlxnmlevxm6',1,'{"kind":"friends","status":"playing","rules":{"preset":"river","schedule":"1","cap":null,"full_deck":false,"hook":false,"hook_from":1,"bidding":"in-turn","scoring":"exact","zero_scores_five":false,"trump":"turned","play":"free","blind":false,"playoff":true,"made":null,"made_zero":null,"missed":null,"missed_under":null,"deck":"standard","first_bid":"left","first_lead":"left"},"hand_number":7,"hand_count":1,"standings":[{"name":"Mum","level":null,"total":0,"rank":1,"starting_score":0,"key":null},{"name":"Sam","level":null,"total":0,"rank":1,"starting_score":0,"key":null}],"winners":[],"ended_early":false,"day":null,"lines":[]}',1.01309999999999990905e+03);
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
INSERT INTO "hands_played" VALUES('23rjaxq1n1j20oty',1,1,0,'Mum',1,0,0,0,NULL,NULL,NULL);
INSERT INTO "hands_played" VALUES('23rjaxq1n1j20oty',1,1,1,'Sam',0,1,0,0,NULL,NULL,NULL);
INSERT INTO "hands_played" VALUES('23rjaxq1n1j20oty',1,2,0,'Mum',1,0,0,0,NULL,NULL,NULL);
INSERT INTO "hands_played" VALUES('23rjaxq1n1j20oty',1,2,1,'Sam',1,1,0,0,NULL,NULL,NULL);
INSERT INTO "hands_played" VALUES('23rjaxq1n1j20oty',1,3,0,'Mum',0,1,0,0,NULL,NULL,NULL);
INSERT INTO "hands_played" VALUES('23rjaxq1n1j20oty',1,3,1,'Sam',1,0,0,0,NULL,NULL,NULL);
INSERT INTO "hands_played" VALUES('23rjaxq1n1j20oty',1,4,0,'Mum',1,0,0,0,NULL,NULL,NULL);
INSERT INTO "hands_played" VALUES('23rjaxq1n1j20oty',1,4,1,'Sam',1,1,0,0,NULL,NULL,NULL);
INSERT INTO "hands_played" VALUES('23rjaxq1n1j20oty',1,5,0,'Mum',1,0,0,0,NULL,NULL,NULL);
INSERT INTO "hands_played" VALUES('23rjaxq1n1j20oty',1,5,1,'Jo',1,0,0,0,NULL,NULL,NULL);
INSERT INTO "hands_played" VALUES('1ydmqt9eynrhxiqb',1,1,0,'Mum',0,1,0,0,NULL,NULL,NULL);
INSERT INTO "hands_played" VALUES('1ydmqt9eynrhxiqb',1,1,1,'Sam',0,0,0,0,NULL,NULL,NULL);
INSERT INTO "hands_played" VALUES('1ydmqt9eynrhxiqb',1,2,0,'Mum',1,0,0,0,NULL,NULL,NULL);
INSERT INTO "hands_played" VALUES('1ydmqt9eynrhxiqb',1,2,1,'Sam',1,0,0,0,NULL,NULL,NULL);
INSERT INTO "hands_played" VALUES('qchxdq3o7ee9ajob',1,1,0,'Mum',1,1,0,0,NULL,NULL,NULL);
INSERT INTO "hands_played" VALUES('qchxdq3o7ee9ajob',1,1,1,'Sam',1,0,0,0,NULL,NULL,NULL);
INSERT INTO "hands_played" VALUES('qchxdq3o7ee9ajob',1,2,0,'Mum',1,0,0,0,NULL,NULL,NULL);
INSERT INTO "hands_played" VALUES('qchxdq3o7ee9ajob',1,2,1,'Sam',1,0,0,0,NULL,NULL,NULL);
INSERT INTO "hands_played" VALUES('qchxdq3o7ee9ajob',1,3,0,'Mum',0,0,0,0,NULL,NULL,NULL);
INSERT INTO "hands_played" VALUES('qchxdq3o7ee9ajob',1,3,1,'Sam',1,0,0,0,NULL,NULL,NULL);
INSERT INTO "hands_played" VALUES('qchxdq3o7ee9ajob',1,4,0,'Mum',1,0,0,0,NULL,NULL,NULL);
INSERT INTO "hands_played" VALUES('qchxdq3o7ee9ajob',1,4,1,'Sam',1,0,0,0,NULL,NULL,NULL);
INSERT INTO "hands_played" VALUES('qchxdq3o7ee9ajob',1,5,0,'Mum',1,0,0,0,NULL,NULL,NULL);
INSERT INTO "hands_played" VALUES('qchxdq3o7ee9ajob',1,5,1,'Sam',1,1,0,0,NULL,NULL,NULL);
INSERT INTO "hands_played" VALUES('qchxdq3o7ee9ajob',1,5,2,'Jo',0,0,0,0,NULL,NULL,NULL);
INSERT INTO "hands_played" VALUES('wlkxfyphthh40lwp',1,1,0,'Mum',1,0,0,0,NULL,NULL,NULL);
INSERT INTO "hands_played" VALUES('wlkxfyphthh40lwp',1,1,1,'Sam',1,0,0,0,NULL,NULL,NULL);
INSERT INTO "hands_played" VALUES('wlkxfyphthh40lwp',1,2,0,'Mum',0,1,0,0,NULL,NULL,NULL);
INSERT INTO "hands_played" VALUES('wlkxfyphthh40lwp',1,2,1,'Sam',1,0,0,0,NULL,NULL,NULL);
INSERT INTO "hands_played" VALUES('wlkxfyphthh40lwp',1,3,0,'Mum',0,0,0,0,NULL,NULL,NULL);
INSERT INTO "hands_played" VALUES('wlkxfyphthh40lwp',1,3,1,'Sam',1,1,0,0,NULL,NULL,NULL);
INSERT INTO "hands_played" VALUES('wlkxfyphthh40lwp',1,4,0,'Mum',0,0,0,0,NULL,NULL,NULL);
INSERT INTO "hands_played" VALUES('wlkxfyphthh40lwp',1,4,1,'Sam',0,0,0,0,NULL,NULL,NULL);
INSERT INTO "hands_played" VALUES('wlkxfyphthh40lwp',1,5,0,'Mum',0,0,0,0,NULL,NULL,NULL);
INSERT INTO "hands_played" VALUES('wlkxfyphthh40lwp',1,5,1,'Sam',1,1,0,0,NULL,NULL,NULL);
INSERT INTO "hands_played" VALUES('opq8sxlxnmlevxm6',1,1,0,'Mum',1,0,0,0,NULL,NULL,NULL);
INSERT INTO "hands_played" VALUES('opq8sxlxnmlevxm6',1,1,1,'Sam',0,1,0,0,NULL,NULL,NULL);
INSERT INTO "hands_played" VALUES('opq8sxlxnmlevxm6',1,2,0,'Mum',0,1,0,0,NULL,NULL,NULL);
INSERT INTO "hands_played" VALUES('opq8sxlxnmlevxm6',1,2,1,'Sam',1,0,0,0,NULL,NULL,NULL);
INSERT INTO "hands_played" VALUES('opq8sxlxnmlevxm6',1,3,0,'Mum',0,1,0,0,NULL,NULL,NULL);
INSERT INTO "hands_played" VALUES('opq8sxlxnmlevxm6',1,3,1,'Sam',1,0,0,0,NULL,NULL,NULL);
INSERT INTO "hands_played" VALUES('opq8sxlxnmlevxm6',1,4,0,'Mum',1,0,0,0,NULL,NULL,NULL);
INSERT INTO "hands_played" VALUES('opq8sxlxnmlevxm6',1,4,1,'Sam',0,1,0,0,NULL,NULL,NULL);
INSERT INTO "hands_played" VALUES('opq8sxlxnmlevxm6',1,5,0,'Mum',1,0,0,0,NULL,NULL,NULL);
INSERT INTO "hands_played" VALUES('opq8sxlxnmlevxm6',1,5,1,'Sam',0,1,0,0,NULL,NULL,NULL);
INSERT INTO "hands_played" VALUES('opq8sxlxnmlevxm6',1,6,0,'Mum',0,1,0,0,NULL,NULL,NULL);
INSERT INTO "hands_played" VALUES('opq8sxlxnmlevxm6',1,6,1,'Sam',1,0,0,0,NULL,NULL,NULL);
INSERT INTO "hands_played" VALUES('opq8sxlxnmlevxm6',1,7,0,'Mum',0,1,0,0,NULL,NULL,NULL);
INSERT INTO "hands_played" VALUES('opq8sxlxnmlevxm6',1,7,1,'Sam',1,0,0,0,NULL,NULL,NULL);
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
INSERT INTO "participants" VALUES('Jo','1ydmqt9eynrhxiqb',1,'friends',0,1,1,'1',0,0,0,0,1013.0,0);
INSERT INTO "participants" VALUES('Jo','23rjaxq1n1j20oty',1,'friends',1,1,1,'1',1,0,1,0,1016.5,0);
INSERT INTO "participants" VALUES('Jo','qchxdq3o7ee9ajob',1,'friends',1,1,2,'2',1,1,1,0,1016.0,0);
INSERT INTO "participants" VALUES('Mum','1ydmqt9eynrhxiqb',1,'friends',0,1,0,'0',2,0,0,0,1000.0,0);
INSERT INTO "participants" VALUES('Mum','23rjaxq1n1j20oty',1,'friends',1,1,0,'0',5,0,1,0,1000.0,0);
INSERT INTO "participants" VALUES('Mum','opq8sxlxnmlevxm6',1,'friends',0,1,0,'0',7,0,0,0,1000.0,0);
INSERT INTO "participants" VALUES('Mum','qchxdq3o7ee9ajob',1,'friends',1,1,0,'0',5,2,1,0,1000.0,0);
INSERT INTO "participants" VALUES('Mum','wlkxfyphthh40lwp',1,'friends',1,1,0,'0',5,3,1,0,1000.0,0);
INSERT INTO "participants" VALUES('Sam','1ydmqt9eynrhxiqb',1,'friends',0,0,1,'',2,1,0,0,1000.0,0);
INSERT INTO "participants" VALUES('Sam','23rjaxq1n1j20oty',1,'friends',1,0,1,'',4,2,1,1,1000.0,0);
INSERT INTO "participants" VALUES('Sam','opq8sxlxnmlevxm6',1,'friends',0,1,1,'1',7,0,0,0,1000.0,0);
INSERT INTO "participants" VALUES('Sam','qchxdq3o7ee9ajob',1,'friends',1,1,1,'1',5,1,1,0,1000.0,0);
INSERT INTO "participants" VALUES('Sam','wlkxfyphthh40lwp',1,'friends',1,1,1,'1',5,3,1,1,1000.0,0);
CREATE TABLE people (
	id TEXT NOT NULL, 
	name TEXT, 
	key_offered BOOLEAN NOT NULL, 
	merged_into TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "people" VALUES('Mum','Mum',0,NULL);
INSERT INTO "people" VALUES('Sam','Sam',0,NULL);
INSERT INTO "people" VALUES('Jo','Jo',0,NULL);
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
INSERT INTO "room_people" VALUES('Mum','23rjaxq1n1j20oty');
INSERT INTO "room_people" VALUES('Sam','23rjaxq1n1j20oty');
INSERT INTO "room_people" VALUES('Jo','23rjaxq1n1j20oty');
INSERT INTO "room_people" VALUES('Mum','1ydmqt9eynrhxiqb');
INSERT INTO "room_people" VALUES('Sam','1ydmqt9eynrhxiqb');
INSERT INTO "room_people" VALUES('Jo','1ydmqt9eynrhxiqb');
INSERT INTO "room_people" VALUES('Mum','qchxdq3o7ee9ajob');
INSERT INTO "room_people" VALUES('Sam','qchxdq3o7ee9ajob');
INSERT INTO "room_people" VALUES('Jo','qchxdq3o7ee9ajob');
INSERT INTO "room_people" VALUES('Mum','wlkxfyphthh40lwp');
INSERT INTO "room_people" VALUES('Sam','wlkxfyphthh40lwp');
INSERT INTO "room_people" VALUES('Jo','wlkxfyphthh40lwp');
INSERT INTO "room_people" VALUES('Mum','opq8sxlxnmlevxm6');
INSERT INTO "room_people" VALUES('Sam','opq8sxlxnmlevxm6');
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
INSERT INTO "rooms" VALUES('23rjaxq1n1j20oty',48,'{"form":"table","id":"23rjaxq1n1j20oty","version":48,"game_number":1,"invite":"t2j2y4md22qdhwk8","code":"JRKT","watchers":[],"touched_at":1018.5,"lapses_at":null,"keys":[],"closed":false,"kind":"friends","rules":{"preset":"river","schedule":"1,1,1,1,1","cap":null,"full_deck":false,"hook":true,"hook_from":1,"bidding":"in-turn","scoring":"exact","zero_scores_five":false,"trump":"turned","play":"free","blind":false,"playoff":false,"made":null,"made_zero":null,"missed":null,"missed_under":null,"deck":"standard","first_bid":"left","first_lead":"left"},"seats":[{"occupant":{"id":"Mum","name":"Mum","who":"person"},"level":"normal","minded":false,"successor":null,"predecessor":null,"next_name":null,"ready":false,"moves":[[25,1]],"wins":0},{"occupant":{"id":"Jo","name":"Jo","who":"person"},"level":"normal","minded":false,"successor":null,"predecessor":null,"next_name":null,"ready":false,"moves":[[26,1]],"wins":0},{"occupant":{"name":"Ben","who":"computer"},"level":"normal","minded":false,"successor":null,"predecessor":null,"next_name":null,"ready":false,"moves":[],"wins":0}],"host":"Mum","seed":158588201301246,"day":null,"came_from":null,"speed":"normal","clock":0,"game":{"deal":{"rules":{"preset":"river","schedule":"1,1,1,1,1","cap":null,"full_deck":false,"hook":true,"hook_from":1,"bidding":"in-turn","scoring":"exact","zero_scores_five":false,"trump":"turned","play":"free","blind":false,"playoff":false,"made":null,"made_zero":null,"missed":null,"missed_under":null,"deck":"standard","first_bid":"left","first_lead":"left"},"dealt":[["6C"],["JD"],["9H"]],"dealer":1,"turnup":"4S","trump":"S","bids":[1,1,0],"plays":["9H","6C","JD"]},"number":5,"banked":[0,22,20],"seats":[0,1,2]},"cut":[],"tallies":[["Mum",0,5,0],["Sam",1,4,2],["Jo",1,1,0]],"by_computer":[],"helped":false,"ended_early":false,"ended_at":1020.1499999999999,"turn":30,"taken_back_at":-1,"waiting_since":1020.1499999999999,"overdue":false,"paused":false,"visits":{"Mum":{"node":"node","until":1166.5},"Jo":{"node":"node","until":1166.5}},"requests":[],"news":[{"number":1,"at":1016.5,"what":{"text":"{answerer} gave {occupant}’s seat to {name}.","parameters":[["answerer","Mum"],["name","Jo"],["occupant","Sam"]],"plural":null,"context":null}}],"news_count":1}','JRKT','t2j2y4md22qdhwk8',NULL,1.02014999999999986358e+03);
INSERT INTO "rooms" VALUES('1ydmqt9eynrhxiqb',24,'{"form":"table","id":"1ydmqt9eynrhxiqb","version":24,"game_number":1,"invite":"rqzo5a4q389gzdfd","code":"PBZT","watchers":[],"touched_at":1013.0,"lapses_at":null,"keys":[],"closed":false,"kind":"friends","rules":{"preset":"river","schedule":"1,1,1,1,1","cap":null,"full_deck":false,"hook":true,"hook_from":1,"bidding":"in-turn","scoring":"exact","zero_scores_five":false,"trump":"turned","play":"free","blind":false,"playoff":false,"made":null,"made_zero":null,"missed":null,"missed_under":null,"deck":"standard","first_bid":"left","first_lead":"left"},"seats":[{"occupant":{"id":"Mum","name":"Mum","who":"person"},"level":"normal","minded":false,"successor":null,"predecessor":null,"next_name":null,"ready":false,"moves":[[6,1]],"wins":0},{"occupant":{"id":"Jo","name":"Jo","who":"person"},"level":"normal","minded":false,"successor":null,"predecessor":{"id":"Sam","name":"Sam","who":"left"},"next_name":null,"ready":false,"moves":[],"wins":0},{"occupant":{"name":"Ben","who":"computer"},"level":"normal","minded":false,"successor":null,"predecessor":null,"next_name":null,"ready":false,"moves":[],"wins":0}],"host":"Mum","seed":210882783809116,"day":null,"came_from":null,"speed":"normal","clock":0,"game":{"deal":{"rules":{"preset":"river","schedule":"1,1,1,1,1","cap":null,"full_deck":false,"hook":true,"hook_from":1,"bidding":"in-turn","scoring":"exact","zero_scores_five":false,"trump":"turned","play":"free","blind":false,"playoff":false,"made":null,"made_zero":null,"missed":null,"missed_under":null,"deck":"standard","first_bid":"left","first_lead":"left"},"dealt":[["7H"],["2H"],["2S"]],"dealer":2,"turnup":"JS","trump":"S","bids":[1,1,0],"plays":["7H","2H","2S"]},"number":2,"banked":[0,10,10],"seats":[0,1,2]},"cut":[],"tallies":[["Mum",0,2,0],["Sam",1,2,1]],"by_computer":[],"helped":false,"ended_early":false,"ended_at":0.0,"turn":12,"taken_back_at":-1,"waiting_since":1008.8999999999999,"overdue":false,"paused":false,"visits":{"Mum":{"node":"node","until":1163.0},"Jo":{"node":"node","until":1163.0}},"requests":[],"news":[{"number":1,"at":1013.0,"what":{"text":"{answerer} gave {occupant}’s seat to {name}.","parameters":[["answerer","Mum"],["name","Jo"],["occupant","Sam"]],"plural":null,"context":null}}],"news_count":1}','PBZT','rqzo5a4q389gzdfd',NULL,1013.0);
INSERT INTO "rooms" VALUES('qchxdq3o7ee9ajob',47,'{"form":"table","id":"qchxdq3o7ee9ajob","version":47,"game_number":1,"invite":"81bollat42jcr2q2","code":"KXDR","watchers":[],"touched_at":1016.0,"lapses_at":null,"keys":[],"closed":false,"kind":"friends","rules":{"preset":"river","schedule":"1,1,1,1,1","cap":null,"full_deck":false,"hook":true,"hook_from":1,"bidding":"in-turn","scoring":"exact","zero_scores_five":false,"trump":"turned","play":"free","blind":false,"playoff":false,"made":null,"made_zero":null,"missed":null,"missed_under":null,"deck":"standard","first_bid":"left","first_lead":"left"},"seats":[{"occupant":{"id":"Mum","name":"Mum","who":"person"},"level":"normal","minded":false,"successor":null,"predecessor":null,"next_name":null,"ready":false,"moves":[[24,1]],"wins":0},{"occupant":{"id":"Sam","name":"Sam","who":"person"},"level":"normal","minded":false,"successor":null,"predecessor":null,"next_name":null,"ready":false,"moves":[[25,1]],"wins":0},{"occupant":{"id":"Jo","name":"Jo","who":"person"},"level":"normal","minded":false,"successor":null,"predecessor":null,"next_name":null,"ready":false,"moves":[[26,0]],"wins":0}],"host":"Mum","seed":134900147992684,"day":null,"came_from":null,"speed":"normal","clock":0,"game":{"deal":{"rules":{"preset":"river","schedule":"1,1,1,1,1","cap":null,"full_deck":false,"hook":true,"hook_from":1,"bidding":"in-turn","scoring":"exact","zero_scores_five":false,"trump":"turned","play":"free","blind":false,"playoff":false,"made":null,"made_zero":null,"missed":null,"missed_under":null,"deck":"standard","first_bid":"left","first_lead":"left"},"dealt":[["8D"],["7C"],["2S"]],"dealer":2,"turnup":"JC","trump":"C","bids":[1,1,0],"plays":["8D","7C","2S"]},"number":5,"banked":[21,0,22],"seats":[0,1,2]},"cut":[],"tallies":[["Mum",0,5,2],["Sam",1,5,1],["Jo",2,1,1]],"by_computer":[],"helped":false,"ended_early":false,"ended_at":1017.6499999999999,"turn":30,"taken_back_at":-1,"waiting_since":1017.6499999999999,"overdue":false,"paused":false,"visits":{"Mum":{"node":"node","until":1166.0},"Sam":{"node":"node","until":1166.0},"Jo":{"node":"node","until":1166.0}},"requests":[],"news":[{"number":1,"at":1016.0,"what":{"text":"{answerer} gave {occupant}’s seat to {name}.","parameters":[["answerer","Mum"],["name","Jo"],["occupant","Ben"]],"plural":null,"context":null}}],"news_count":1}','KXDR','81bollat42jcr2q2',NULL,1.01764999999999986358e+03);
INSERT INTO "rooms" VALUES('wlkxfyphthh40lwp',48,'{"form":"table","id":"wlkxfyphthh40lwp","version":48,"game_number":1,"invite":"1t9h9ni1l39ec4pe","code":"DXZK","watchers":["Sam","Jo"],"touched_at":1018.5,"lapses_at":null,"keys":[],"closed":false,"kind":"friends","rules":{"preset":"river","schedule":"1,1,1,1,1","cap":null,"full_deck":false,"hook":true,"hook_from":1,"bidding":"in-turn","scoring":"exact","zero_scores_five":false,"trump":"turned","play":"free","blind":false,"playoff":false,"made":null,"made_zero":null,"missed":null,"missed_under":null,"deck":"standard","first_bid":"left","first_lead":"left"},"seats":[{"occupant":{"id":"Mum","name":"Mum","who":"person"},"level":"normal","minded":false,"successor":null,"predecessor":null,"next_name":"Mother","ready":false,"moves":[[24,0]],"wins":0},{"occupant":{"id":"Sam","name":"Sam","who":"left"},"level":"normal","minded":false,"successor":null,"predecessor":null,"next_name":null,"ready":false,"moves":[],"wins":0},{"occupant":{"name":"Ben","who":"computer"},"level":"normal","minded":false,"successor":{"person":{"id":"Jo","name":"Jo","who":"person"},"own":false},"predecessor":null,"next_name":null,"ready":false,"moves":[],"wins":0}],"host":"Mum","seed":272452471333142,"day":null,"came_from":null,"speed":"normal","clock":0,"game":{"deal":{"rules":{"preset":"river","schedule":"1,1,1,1,1","cap":null,"full_deck":false,"hook":true,"hook_from":1,"bidding":"in-turn","scoring":"exact","zero_scores_five":false,"trump":"turned","play":"free","blind":false,"playoff":false,"made":null,"made_zero":null,"missed":null,"missed_under":null,"deck":"standard","first_bid":"left","first_lead":"left"},"dealt":[["QC"],["7H"],["TC"]],"dealer":2,"turnup":"6H","trump":"H","bids":[0,1,1],"plays":["QC","7H","TC"]},"number":5,"banked":[20,21,0],"seats":[0,1,2]},"cut":[],"tallies":[["Mum",0,5,3],["Sam",1,5,3]],"by_computer":[],"helped":false,"ended_early":false,"ended_at":1018.3999999999999,"turn":30,"taken_back_at":-1,"waiting_since":1018.5,"overdue":false,"paused":false,"visits":{"Mum":{"node":"node","until":1168.5},"Sam":{"node":"node","until":1168.5},"Jo":{"node":"node","until":1168.5}},"requests":[],"news":[{"number":1,"at":1018.5,"what":{"text":"{name} has left the table.","parameters":[["name","Sam"]],"plural":null,"context":null}},{"number":2,"at":1018.5,"what":{"text":"{answerer} gave {occupant}’s seat to {name}, for the next game.","parameters":[["answerer","Mum"],["name","Jo"],["occupant","Ben"]],"plural":null,"context":null}}],"news_count":2}','DXZK','1t9h9ni1l39ec4pe',NULL,1018.5);
INSERT INTO "rooms" VALUES('opq8sxlxnmlevxm6',44,'{"form":"table","id":"opq8sxlxnmlevxm6","version":44,"game_number":1,"invite":"n7plymcjuxeil64k","code":"RMNZ","watchers":[],"touched_at":1012.0,"lapses_at":null,"keys":[],"closed":false,"kind":"friends","rules":{"preset":"river","schedule":"1","cap":null,"full_deck":false,"hook":false,"hook_from":1,"bidding":"in-turn","scoring":"exact","zero_scores_five":false,"trump":"turned","play":"free","blind":false,"playoff":true,"made":null,"made_zero":null,"missed":null,"missed_under":null,"deck":"standard","first_bid":"left","first_lead":"left"},"seats":[{"occupant":{"id":"Mum","name":"Mum","who":"person"},"level":"normal","minded":false,"successor":null,"predecessor":null,"next_name":null,"ready":false,"moves":[[25,0]],"wins":0},{"occupant":{"id":"Sam","name":"Sam","who":"person"},"level":"normal","minded":false,"successor":null,"predecessor":null,"next_name":null,"ready":false,"moves":[[24,1]],"wins":0}],"host":"Mum","seed":236825393965754,"day":null,"came_from":null,"speed":"normal","clock":0,"game":{"deal":{"rules":{"preset":"river","schedule":"1","cap":null,"full_deck":false,"hook":false,"hook_from":1,"bidding":"in-turn","scoring":"exact","zero_scores_five":false,"trump":"turned","play":"free","blind":false,"playoff":true,"made":null,"made_zero":null,"missed":null,"missed_under":null,"deck":"standard","first_bid":"left","first_lead":"left"},"dealt":[["QD"],["4H"]],"dealer":0,"turnup":"6D","trump":"D","bids":[0,1],"plays":["4H","QD"]},"number":7,"banked":[0,0],"seats":[0,1]},"cut":[],"tallies":[["Mum",0,7,0],["Sam",1,7,0]],"by_computer":[],"helped":false,"ended_early":false,"ended_at":0.0,"turn":28,"taken_back_at":-1,"waiting_since":1013.0999999999999,"overdue":false,"paused":false,"visits":{"Mum":{"node":"node","until":1150.0},"Sam":{"node":"node","until":1150.0}},"requests":[],"news":[],"news_count":0}','RMNZ','n7plymcjuxeil64k',NULL,1.01309999999999990905e+03);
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
CREATE INDEX ix_daily_entries_results ON daily_entries (day, bid, taken);
CREATE INDEX ix_club_people_club_id ON club_people (club_id);
CREATE INDEX ix_club_rooms_club_id ON club_rooms (club_id);
CREATE INDEX ix_club_games_room_id ON club_games (room_id);
CREATE INDEX ix_club_imports_club_id ON club_imports (club_id);
CREATE INDEX ix_hands_played_unsolved ON hands_played (person_id, unsolved_since) WHERE unsolved_since IS NOT NULL;
INSERT INTO "club_games" VALUES('dt85i1xhgofw9tqy',1,'{"number":1,"source":"table","given":["1970-01-01",[[1,0,2,0,5],[3,22,1,2,4]]]}','23rjaxq1n1j20oty',1,NULL);
INSERT INTO "club_people" VALUES('Jo','dt85i1xhgofw9tqy');
INSERT INTO "club_people" VALUES('Sam','dt85i1xhgofw9tqy');
INSERT INTO "club_people" VALUES('Mum','dt85i1xhgofw9tqy');
INSERT INTO "club_rooms" VALUES('23rjaxq1n1j20oty','dt85i1xhgofw9tqy',0);
INSERT INTO "clubs" VALUES('dt85i1xhgofw9tqy',3,'{"id":"dt85i1xhgofw9tqy","name":"Sundays","invite":"saouibopbc5wb4lt","rules":{"preset":"river","schedule":"1,1,1,1,1","cap":null,"full_deck":false,"hook":true,"hook_from":1,"bidding":"in-turn","scoring":"exact","zero_scores_five":false,"trump":"turned","play":"free","blind":false,"playoff":false,"made":null,"made_zero":null,"missed":null,"missed_under":null,"deck":"standard","first_bid":"left","first_lead":"left"},"roster":[{"number":1,"name":"Mum","member":"Mum","keeper":true,"guests":[],"removed":false,"other_names":[],"other_numbers":[],"import_id":null,"past_guests":[]},{"number":2,"name":"Jo","member":"Jo","keeper":false,"guests":[],"removed":false,"other_names":[],"other_numbers":[],"import_id":null,"past_guests":[]},{"number":3,"name":"Jo 2","member":null,"keeper":false,"guests":["Sam"],"removed":false,"other_names":[],"other_numbers":[],"import_id":null,"past_guests":[]}],"claims":[],"last_number":3}','saouibopbc5wb4lt');
COMMIT;
