BEGIN TRANSACTION;
CREATE TABLE browsers (
	token_hash TEXT NOT NULL, 
	person_id TEXT NOT NULL, 
	PRIMARY KEY (token_hash)
);
INSERT INTO "browsers" VALUES('e33cdf9c7f7120b98e8c78408953e07f','8a2d43fb2935b85be5b0c2b9a64b3942');
INSERT INTO "browsers" VALUES('e26d2da3ab585c9840b157a4a9b5639f','dfdd4628fd38a2cccf15ca567a76be34');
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
INSERT INTO "deals" VALUES('hldc1p8niwnqsnjd',1,1,'JS / 2H | dealer 1 | turnup 5H | bids 0 0 | plays JS 2H | rules schedule=1','0 1',0,'[]','{"number":1,"cards":1,"dealer":1,"trump":"H","playoff":false,"cells":[{"bid":0,"taken":0,"points":10,"total":10,"adjustments":[]},{"bid":0,"taken":1,"points":0,"total":0,"adjustments":[]}],"turned":false,"scored":true}');
INSERT INTO "deals" VALUES('bii5rv4cwrx6yum8',1,1,'JS / 2H | dealer 1 | turnup 5H | bids 0 0 | plays JS 2H | rules schedule=1','0 1',0,'[]','{"number":1,"cards":1,"dealer":1,"trump":"H","playoff":false,"cells":[{"bid":0,"taken":0,"points":10,"total":10,"adjustments":[]},{"bid":0,"taken":1,"points":0,"total":0,"adjustments":[]}],"turned":false,"scored":true}');
CREATE TABLE games (
	room_id TEXT NOT NULL, 
	game INTEGER NOT NULL, 
	record TEXT NOT NULL, 
	played_at DOUBLE NOT NULL, 
	PRIMARY KEY (room_id, game)
);
INSERT INTO "games" VALUES('hldc1p8niwnqsnjd',1,'{"kind":"solo","status":"over","rules":{"preset":"river","schedule":"1","cap":null,"full_deck":false,"hook":true,"hook_from":1,"bidding":"in-turn","scoring":"exact","zero_scores_five":false,"trump":"turned","play":"free","blind":false,"playoff":false,"made":null,"made_zero":null,"missed":null,"missed_under":null,"deck":"standard","first_bid":"left","first_lead":"left"},"hand_number":1,"hand_count":1,"standings":[{"name":"Tú","level":null,"total":10,"rank":1,"starting_score":0,"key":null},{"name":"Ada","level":"easy","total":0,"rank":2,"starting_score":0,"key":null}],"winners":[0],"ended_early":false,"day":null,"lines":[]}',1.79876041869776058197e+09);
INSERT INTO "games" VALUES('bii5rv4cwrx6yum8',1,'{"kind":"solo","status":"over","rules":{"preset":"river","schedule":"1","cap":null,"full_deck":false,"hook":true,"hook_from":1,"bidding":"in-turn","scoring":"exact","zero_scores_five":false,"trump":"turned","play":"free","blind":false,"playoff":false,"made":null,"made_zero":null,"missed":null,"missed_under":null,"deck":"standard","first_bid":"left","first_lead":"left"},"hand_number":1,"hand_count":1,"standings":[{"name":"Du","level":null,"total":10,"rank":1,"starting_score":0,"key":null},{"name":"Ada","level":"easy","total":0,"rank":2,"starting_score":0,"key":null}],"winners":[0],"ended_early":false,"day":null,"lines":[]}',1.79876041895935726166e+09);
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
INSERT INTO "hands_played" VALUES('hldc1p8niwnqsnjd',1,1,0,'8a2d43fb2935b85be5b0c2b9a64b3942',0,0,0,0,NULL,NULL,NULL);
INSERT INTO "hands_played" VALUES('bii5rv4cwrx6yum8',1,1,0,'dfdd4628fd38a2cccf15ca567a76be34',0,0,0,0,NULL,NULL,NULL);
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
INSERT INTO "participants" VALUES('8a2d43fb2935b85be5b0c2b9a64b3942','hldc1p8niwnqsnjd',1,'solo',1,1,0,'0',1,1,1,1,1.79876041846800923347e+09,0);
INSERT INTO "participants" VALUES('dfdd4628fd38a2cccf15ca567a76be34','bii5rv4cwrx6yum8',1,'solo',1,1,0,'0',1,1,1,1,1.79876041883515715599e+09,0);
CREATE TABLE people (
	id TEXT NOT NULL, 
	name TEXT, 
	key_offered BOOLEAN NOT NULL, 
	merged_into TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "people" VALUES('8a2d43fb2935b85be5b0c2b9a64b3942',NULL,0,NULL);
INSERT INTO "people" VALUES('dfdd4628fd38a2cccf15ca567a76be34','Du',0,NULL);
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
INSERT INTO "room_people" VALUES('8a2d43fb2935b85be5b0c2b9a64b3942','hldc1p8niwnqsnjd');
INSERT INTO "room_people" VALUES('dfdd4628fd38a2cccf15ca567a76be34','bii5rv4cwrx6yum8');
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
INSERT INTO "rooms" VALUES('hldc1p8niwnqsnjd',5,'{"form":"table","id":"hldc1p8niwnqsnjd","version":5,"game_number":1,"invite":null,"code":null,"watchers":[],"touched_at":1798760418.6348946,"lapses_at":null,"keys":[],"closed":false,"kind":"solo","rules":{"preset":"river","schedule":"1","cap":null,"full_deck":false,"hook":true,"hook_from":1,"bidding":"in-turn","scoring":"exact","zero_scores_five":false,"trump":"turned","play":"free","blind":false,"playoff":false,"made":null,"made_zero":null,"missed":null,"missed_under":null,"deck":"standard","first_bid":"left","first_lead":"left"},"seats":[{"occupant":{"id":"8a2d43fb2935b85be5b0c2b9a64b3942","name":"Tú","who":"person"},"level":"easy","minded":false,"successor":null,"predecessor":null,"next_name":null,"ready":false,"moves":[[0,0]],"wins":1},{"occupant":{"name":"Ada","who":"computer"},"level":"easy","minded":false,"successor":null,"predecessor":null,"next_name":null,"ready":false,"moves":[],"wins":0}],"host":"8a2d43fb2935b85be5b0c2b9a64b3942","seed":0,"day":null,"came_from":null,"speed":"normal","clock":0,"game":{"deal":{"rules":{"preset":"river","schedule":"1","cap":null,"full_deck":false,"hook":true,"hook_from":1,"bidding":"in-turn","scoring":"exact","zero_scores_five":false,"trump":"turned","play":"free","blind":false,"playoff":false,"made":null,"made_zero":null,"missed":null,"missed_under":null,"deck":"standard","first_bid":"left","first_lead":"left"},"dealt":[["JS"],["2H"]],"dealer":1,"turnup":"5H","trump":"H","bids":[0,0],"plays":["JS","2H"]},"number":1,"banked":[0,0],"seats":[0,1]},"cut":["7S","KC"],"tallies":[["8a2d43fb2935b85be5b0c2b9a64b3942",0,1,1]],"by_computer":[],"helped":false,"ended_early":false,"ended_at":1798760418.6977606,"turn":4,"taken_back_at":-1,"waiting_since":1798760418.6977606,"overdue":false,"paused":false,"visits":{},"requests":[],"news":[],"news_count":0}',NULL,NULL,NULL,1.79876041869776058197e+09);
INSERT INTO "rooms" VALUES('bii5rv4cwrx6yum8',5,'{"form":"table","id":"bii5rv4cwrx6yum8","version":5,"game_number":1,"invite":null,"code":null,"watchers":[],"touched_at":1798760418.8948042,"lapses_at":null,"keys":[],"closed":false,"kind":"solo","rules":{"preset":"river","schedule":"1","cap":null,"full_deck":false,"hook":true,"hook_from":1,"bidding":"in-turn","scoring":"exact","zero_scores_five":false,"trump":"turned","play":"free","blind":false,"playoff":false,"made":null,"made_zero":null,"missed":null,"missed_under":null,"deck":"standard","first_bid":"left","first_lead":"left"},"seats":[{"occupant":{"id":"dfdd4628fd38a2cccf15ca567a76be34","name":"Du","who":"person"},"level":"easy","minded":false,"successor":null,"predecessor":null,"next_name":null,"ready":false,"moves":[[0,0]],"wins":1},{"occupant":{"name":"Ada","who":"computer"},"level":"easy","minded":false,"successor":null,"predecessor":null,"next_name":null,"ready":false,"moves":[],"wins":0}],"host":"dfdd4628fd38a2cccf15ca567a76be34","seed":0,"day":null,"came_from":null,"speed":"normal","clock":0,"game":{"deal":{"rules":{"preset":"river","schedule":"1","cap":null,"full_deck":false,"hook":true,"hook_from":1,"bidding":"in-turn","scoring":"exact","zero_scores_five":false,"trump":"turned","play":"free","blind":false,"playoff":false,"made":null,"made_zero":null,"missed":null,"missed_under":null,"deck":"standard","first_bid":"left","first_lead":"left"},"dealt":[["JS"],["2H"]],"dealer":1,"turnup":"5H","trump":"H","bids":[0,0],"plays":["JS","2H"]},"number":1,"banked":[0,0],"seats":[0,1]},"cut":["3C","AS"],"tallies":[["dfdd4628fd38a2cccf15ca567a76be34",0,1,1]],"by_computer":[],"helped":false,"ended_early":false,"ended_at":1798760418.9593573,"turn":4,"taken_back_at":-1,"waiting_since":1798760418.9593573,"overdue":false,"paused":false,"visits":{},"requests":[],"news":[],"news_count":0}',NULL,NULL,NULL,1.79876041895935726166e+09);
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
