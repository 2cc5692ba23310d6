-- A Parlor backup.
CREATE TABLE `bowled` (
	`room` text NOT NULL,
	`id` text NOT NULL,
	`upload` text NOT NULL,
	`replaced_by` text,
	`wallet` text,
	`bowler` text,
	`date` text,
	`number` integer,
	`total` integer NOT NULL,
	`sheet` text,
	`rules` text,
	`chances` text,
	`saved_at` integer NOT NULL,
	PRIMARY KEY(`room`, `id`, `upload`)
) WITHOUT ROWID;
INSERT INTO "bowled" ("room","id","upload","replaced_by","wallet","bowler","date","number","total","sheet","rules","chances","saved_at") VALUES ('100','90cc242621a206fa2d04','988c576a7258a0210dd1863e',NULL,NULL,'Grace','2026-01-05',1,133,NULL,NULL,NULL,1798181898029);
INSERT INTO "bowled" ("room","id","upload","replaced_by","wallet","bowler","date","number","total","sheet","rules","chances","saved_at") VALUES ('100','90cc242621a206fa2d04','e5978eddf359de730290bf9f','988c576a7258a0210dd1863e',NULL,'Grace','2026-01-05',1,120,NULL,NULL,NULL,1798181897993);
INSERT INTO "bowled" ("room","id","upload","replaced_by","wallet","bowler","date","number","total","sheet","rules","chances","saved_at") VALUES ('100','f2cdf443ab16ce968f5d','',NULL,'89c82300457f0476d458fe5c',NULL,'2026-12-25',NULL,196,'X X 8- 1- 44 X X X X X3/','ten-pin','{"strikes":7,"firstBalls":11,"spares":1,"spareChances":4}',1798181897960);
CREATE TABLE d1_migrations(
  id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT UNIQUE, applied_at TIMESTAMP DEFAULT CURRENT_TIMESTAMP NOT NULL);
INSERT INTO "d1_migrations" ("id","name","applied_at") VALUES (1,'0000_books.sql','2026-12-25 06:58:16');
INSERT INTO "d1_migrations" ("id","name","applied_at") VALUES (2,'0001_league.sql','2026-12-25 06:58:16');
INSERT INTO "d1_migrations" ("id","name","applied_at") VALUES (3,'0002_results.sql','2026-12-25 06:58:16');
INSERT INTO "d1_migrations" ("id","name","applied_at") VALUES (4,'0003_trivia.sql','2026-12-25 06:58:16');
INSERT INTO "d1_migrations" ("id","name","applied_at") VALUES (5,'0004_economy.sql','2026-12-25 06:58:16');
INSERT INTO "d1_migrations" ("id","name","applied_at") VALUES (6,'0005_guests.sql','2026-12-25 06:58:16');
CREATE TABLE `games` (
	`id` text PRIMARY KEY NOT NULL,
	`room` text NOT NULL,
	`kind` text NOT NULL,
	`version` integer NOT NULL,
	`status` text NOT NULL,
	`format` integer NOT NULL,
	`state` text NOT NULL,
	`started_at` integer NOT NULL,
	`moved_at` integer NOT NULL
, `players` text DEFAULT '[]' NOT NULL, `ballots` text DEFAULT '{}' NOT NULL, `season` integer DEFAULT 1 NOT NULL) WITHOUT ROWID;
INSERT INTO "games" ("id","room","kind","version","status","format","state","started_at","moved_at","players","ballots","season") VALUES ('2bd2a07aed11d0fbfb3eb41c','100','yahtzee',4,'open',1,'{"rules":"house","status":"open","seeds":{"secret":"e1791e01efff629d02e172723cd6a7e90c623e03d76990c15e9be3330a298bbe","clientSeed":","},"seats":[{"card":{},"extraYahtzees":0,"player":"82678cb7b9bb243a46b0d2e7","computer":null,"seed":"","hinted":false},{"card":{},"extraYahtzees":0,"player":null,"computer":"greedy","seed":"","hinted":false},{"card":{},"extraYahtzees":0,"player":"20f13cc3dd1b1dfd46d41fcc","computer":null,"seed":"","hinted":false}],"played":[],"turn":{"seat":0,"rolls":[[1,1,1,1,2]],"keeps":[],"held":[false,true,false,false,false]},"since":1798181897817}',1798181897778,4102444800000,'["82678cb7b9bb243a46b0d2e7","20f13cc3dd1b1dfd46d41fcc"]','{}',2);
INSERT INTO "games" ("id","room","kind","version","status","format","state","started_at","moved_at","players","ballots","season") VALUES ('40fabdd224eee7ede7cd557c','100','casino',2,'open',1,'{"owner":"89c82300457f0476d458fe5c","bet":200,"tie":{"pays":"multiple","times":2},"seeds":{"secret":"be30b61fd6455b6333b63dcf8f0968fc0889c351c8f5bb6c917a371cf0e1f8ad","clientSeed":""},"moves":["casino"],"result":null}',1798181897405,4102444800000,'["89c82300457f0476d458fe5c"]','{}',2);
INSERT INTO "games" ("id","room","kind","version","status","format","state","started_at","moved_at","players","ballots","season") VALUES ('8f500627c2834e76b29ce3b9','100','yahtzee',14,'over',1,'{"rules":"official","status":"over","seeds":{"secret":"e22bb668f0417ae94fd23c32f54883914391490969fe99028b36036e477c66d5","clientSeed":""},"seats":[{"card":{"ones":1,"twos":0,"threes":3,"fours":4,"fives":0,"sixes":0,"three-of-a-kind":0,"four-of-a-kind":0,"full-house":0,"small-straight":30,"large-straight":0,"yahtzee":0,"chance":14},"extraYahtzees":0,"player":"82678cb7b9bb243a46b0d2e7","computer":null,"seed":"","hinted":false},{"card":{"threes":12,"sixes":18,"full-house":25,"fives":20,"three-of-a-kind":16,"small-straight":30,"chance":22,"four-of-a-kind":17,"twos":4,"ones":2,"fours":8,"large-straight":40,"yahtzee":50},"extraYahtzees":0,"player":null,"computer":"optimal","seed":"","hinted":false}],"played":[{"seat":0,"rolls":[[5,2,1,6,3]],"keeps":[],"box":"ones","points":1,"byComputer":false},{"seat":1,"rolls":[[3,2,3,6,5],[3,4,3,3,3],[3,6,3,3,3]],"keeps":[[3,3],[3,3,3,3]],"box":"threes","points":12,"byComputer":true},{"seat":0,"rolls":[[3,1,3,3,5]],"keeps":[],"box":"twos","points":0,"byComputer":false},{"seat":1,"rolls":[[6,6,2,3,3],[6,6,1,6,5],[6,6,4,6,2]],"keeps":[[6,6],[6,6,6]],"box":"sixes","points":18,"byComputer":true},{"seat":0,"rolls":[[3,6,2,2,4]],"keeps":[],"box":"threes","points":3,"byComputer":false},{"seat":1,"rolls":[[6,3,3,3,6]],"keeps":[],"box":"full-house","points":25,"byComputer":true},{"seat":0,"rolls":[[1,6,2,4,2]],"keeps":[],"box":"fours","points":4,"byComputer":false},{"seat":1,"rolls":[[5,4,5,2,5],[5,5,5,4,5],[5,5,5,4,5]],"keeps":[[5,5,5],[5,5,5,5]],"box":"fives","points":20,"byComputer":true},{"seat":0,"rolls":[[2,1,4,4,4]],"keeps":[],"box":"fives","points":0,"byComputer":false},{"seat":1,"rolls":[[3,3,4,3,4],[3,3,4,3,6],[3,3,2,3,5]],"keeps":[[3,3,3],[3,3,3]],"box":"three-of-a-kind","points":16,"byComputer":true},{"seat":0,"rolls":[[4,1,1,4,3]],"keeps":[],"box":"sixes","points":0,"byComputer":false},{"seat":1,"rolls":[[5,3,1,1,4],[5,3,6,4,4],[5,3,6,6,4]],"keeps":[[3,4,5],[3,4,5,6]],"box":"small-straight","points":30,"byComputer":true},{"seat":0,"rolls":[[3,6,2,4,6]],"keeps":[],"box":"three-of-a-kind","points":0,"byComputer":false},{"seat":1,"rolls":[[5,2,1,6,4],[5,2,2,6,4],[5,2,5,6,4]],"keeps":[[2,4,5,6],[2,4,5,6]],"box":"chance","points":22,"byComputer":true},{"seat":0,"rolls":[[1,1,5,5,2]],"keeps":[],"box":"four-of-a-kind","points":0,"byComputer":false},{"seat":1,"rolls":[[2,3,3,3,5],[5,3,3,3,6],[3,3,3,3,5]],"keeps":[[3,3,3],[3,3,3]],"box":"four-of-a-kind","points":17,"byComputer":true},{"seat":0,"rolls":[[4,6,2,2,4]],"keeps":[],"box":"full-house","points":0,"byComputer":false},{"seat":1,"rolls":[[6,5,6,4,1],[1,3,4,4,6],[3,2,4,4,2]],"keeps":[[4],[4,4]],"box":"twos","points":4,"byComputer":true},{"seat":0,"rolls":[[4,3,2,2,1]],"keeps":[],"box":"small-straight","points":30,"byComputer":false},{"seat":1,"rolls":[[2,3,2,1,3],[2,1,1,5,6],[2,1,1,6,5]],"keeps":[[],[1,1]],"box":"ones","points":2,"byComputer":true},{"seat":0,"rolls":[[4,5,4,3,4]],"keeps":[],"box":"large-straight","points":0,"byComputer":false},{"seat":1,"rolls":[[1,4,5,1,1],[3,4,3,3,2],[5,4,4,3,2]],"keeps":[[4],[4]],"box":"fours","points":8,"byComputer":true},{"seat":0,"rolls":[[5,4,3,2,5]],"keeps":[],"box":"yahtzee","points":0,"byComputer":false},{"seat":1,"rolls":[[2,4,5,3,5],[2,4,5,3,2],[2,4,5,3,6]],"keeps":[[2,3,4,5],[2,3,4,5]],"box":"large-straight","points":40,"byComputer":true},{"seat":0,"rolls":[[1,4,1,4,4]],"keeps":[],"box":"chance","points":14,"byComputer":false},{"seat":1,"rolls":[[5,4,4,4,5],[4,4,4,4,4]],"keeps":[[4,4,4]],"box":"yahtzee","points":50,"byComputer":true}],"turn":null,"since":1798181897762}',1798181897466,4102444800000,'["82678cb7b9bb243a46b0d2e7"]','{}',2);
INSERT INTO "games" ("id","room","kind","version","status","format","state","started_at","moved_at","players","ballots","season") VALUES ('f1815246990b15e5cf9c2a1b','100','trivia',2,'open',1,'{"mode":"solo","host":"82678cb7b9bb243a46b0d2e7","ladder":[0,0,1000,1000,3000,10000],"pays":true,"questions":[{"text":"How many pins stand at the start of a bowling frame?","subject":"Pub","choices":["Eight","Twelve","Ten","Nine"],"answer":"c","picture":null},{"text":"What do opposite faces of a die add up to?","subject":"Pub","choices":["Six","Eight","Seven"],"answer":"c","picture":null},{"text":"What do bowlers call three strikes in a row?","subject":"Pub","choices":["A turkey","A goose","A rooster","An eagle"],"answer":"a","picture":null},{"text":"These ordinary dice are seen from above. What do the faces against the table add up to?","subject":"Games","choices":["6","5","4","7"],"answer":"d","picture":{"id":"7d772946","token":"f1815246990b15e5cf9c2a1b-87c51da4fa89b2b616204c6e.svg","description":"Dice showing 6, 1."}},{"text":"Which country flies this flag?","subject":"Flags","choices":["Bosnia and Herzegovina","Latvia","Malta","Czechia"],"answer":"b","picture":{"id":"89edf165","token":"f1815246990b15e5cf9c2a1b-93384787ec0f7caa5dd53973.svg","description":"A national flag."}}],"marked":[{"82678cb7b9bb243a46b0d2e7":"a"}],"deadline":null,"over":false,"prize":null}',1798181897866,4102444800000,'["82678cb7b9bb243a46b0d2e7"]','{}',2);
INSERT INTO "games" ("id","room","kind","version","status","format","state","started_at","moved_at","players","ballots","season") VALUES ('faa03bae48f689748735fed0','100','casino',1,'over',1,'{"owner":"89c82300457f0476d458fe5c","bet":100,"tie":{"pays":"multiple","times":2},"seeds":{"secret":"fcccd161257c93dc46c5b097b392d46d849803d4c39f5f79ddb1780a4c268c7f","clientSeed":""},"moves":["casino","player","winner"],"result":{"outcome":"win","net":100,"capped":false}}',1798181897323,4102444800000,'["89c82300457f0476d458fe5c"]','{}',2);
INSERT INTO "games" ("id","room","kind","version","status","format","state","started_at","moved_at","players","ballots","season") VALUES ('fda8965e814e8486b5f33807','100','trivia',1,'open',1,'{"mode":"party","host":"89c82300457f0476d458fe5c","ladder":[0,0,1000,1000,3000,10000],"pays":true,"questions":[{"text":"What time does this clock show?","subject":"Puzzles","choices":["9:15","10:15","9:25","10:25"],"answer":"d","picture":{"id":"4c7a2628","token":"fda8965e814e8486b5f33807-4d74d1d2c2fad3fe2c1c17a2.svg","description":"A clock with its short hand past the 10 and its long hand on the 5."}},{"text":"What does the constellation Ursa Major represent?","subject":"Space","choices":["A peacock","A bear","A swan","An eagle"],"answer":"b","picture":null},{"text":"Which country flies this flag?","subject":"Flags","choices":["Ecuador","Paraguay","Costa Rica","Chile"],"answer":"a","picture":{"id":"77e50b2c","token":"fda8965e814e8486b5f33807-24df7d66d35d15c0d685d7a2.svg","description":"A national flag."}},{"text":"Vilnius is the capital of which country?","subject":"Geography","choices":["North Macedonia","Malta","Lithuania","Latvia"],"answer":"c","picture":null},{"text":"Which US state has this shape?","subject":"Maps","choices":["Ohio","Oklahoma","North Carolina","Alabama"],"answer":"d","picture":{"id":"c0ceb545","token":"fda8965e814e8486b5f33807-363f5e5b247713a75fe2ff43.svg","description":"The outline of a US state, north at the top."}}],"marked":[],"deadline":1798181927923,"over":false,"prize":null}',1798181897923,4102444800000,'["89c82300457f0476d458fe5c"]','{"82678cb7b9bb243a46b0d2e7":"b"}',2);
CREATE TABLE `guests` (
	`token_hash` text PRIMARY KEY NOT NULL,
	`player` text NOT NULL,
	`name` text NOT NULL
) WITHOUT ROWID;
INSERT INTO "guests" ("token_hash","player","name") VALUES ('a7cbda8b86bc05b42aebdf8b1ca11dd1a507639c849782a1399bb5c56dc3d2c6','guest:18f063d33251e04bfa694b26','Guest');
CREATE TABLE `ledger` (
	`wallet` text NOT NULL,
	`number` integer NOT NULL,
	`amount` integer NOT NULL,
	`balance` integer NOT NULL,
	`reason` text NOT NULL,
	`note` text,
	`game` text,
	`at` integer NOT NULL, `other` text,
	PRIMARY KEY(`wallet`, `number`)
) WITHOUT ROWID;
INSERT INTO "ledger" ("wallet","number","amount","balance","reason","note","game","at","other") VALUES ('20f13cc3dd1b1dfd46d41fcc',1,500,500,'opening',NULL,NULL,1798181897787,NULL);
INSERT INTO "ledger" ("wallet","number","amount","balance","reason","note","game","at","other") VALUES ('82678cb7b9bb243a46b0d2e7',1,500,500,'opening',NULL,NULL,1798181897356,NULL);
INSERT INTO "ledger" ("wallet","number","amount","balance","reason","note","game","at","other") VALUES ('82678cb7b9bb243a46b0d2e7',2,50,550,'gift-received',NULL,NULL,1798181897356,'89c82300457f0476d458fe5c');
INSERT INTO "ledger" ("wallet","number","amount","balance","reason","note","game","at","other") VALUES ('82678cb7b9bb243a46b0d2e7',3,999999999999,1000000000549,'grant','a prize; "quoted"',NULL,1798181897381,'89c82300457f0476d458fe5c');
INSERT INTO "ledger" ("wallet","number","amount","balance","reason","note","game","at","other") VALUES ('8598bc43f6306fd23b1bd06c',1,500,500,'opening',NULL,NULL,1798181898104,NULL);
INSERT INTO "ledger" ("wallet","number","amount","balance","reason","note","game","at","other") VALUES ('8598bc43f6306fd23b1bd06c',2,500,1000,'daily',NULL,NULL,1798181898104,NULL);
INSERT INTO "ledger" ("wallet","number","amount","balance","reason","note","game","at","other") VALUES ('89c82300457f0476d458fe5c',1,500,500,'opening',NULL,NULL,1798181897224,NULL);
INSERT INTO "ledger" ("wallet","number","amount","balance","reason","note","game","at","other") VALUES ('89c82300457f0476d458fe5c',2,-500,0,'season-end',NULL,NULL,1798181897276,NULL);
INSERT INTO "ledger" ("wallet","number","amount","balance","reason","note","game","at","other") VALUES ('89c82300457f0476d458fe5c',3,500,500,'opening',NULL,NULL,1798181897276,NULL);
INSERT INTO "ledger" ("wallet","number","amount","balance","reason","note","game","at","other") VALUES ('89c82300457f0476d458fe5c',4,500,1000,'daily',NULL,NULL,1798181897297,NULL);
INSERT INTO "ledger" ("wallet","number","amount","balance","reason","note","game","at","other") VALUES ('89c82300457f0476d458fe5c',5,-100,900,'casino-stake',NULL,'faa03bae48f689748735fed0',1798181897323,NULL);
INSERT INTO "ledger" ("wallet","number","amount","balance","reason","note","game","at","other") VALUES ('89c82300457f0476d458fe5c',6,200,1100,'casino-payout',NULL,'faa03bae48f689748735fed0',1798181897323,NULL);
INSERT INTO "ledger" ("wallet","number","amount","balance","reason","note","game","at","other") VALUES ('89c82300457f0476d458fe5c',7,-50,1050,'gift-sent',NULL,NULL,1798181897356,'82678cb7b9bb243a46b0d2e7');
INSERT INTO "ledger" ("wallet","number","amount","balance","reason","note","game","at","other") VALUES ('89c82300457f0476d458fe5c',8,-200,850,'casino-stake',NULL,'40fabdd224eee7ede7cd557c',1798181897405,NULL);
INSERT INTO "ledger" ("wallet","number","amount","balance","reason","note","game","at","other") VALUES ('b548efd18d27532ee06d9b17',1,500,500,'opening',NULL,NULL,1798181898054,NULL);
INSERT INTO "ledger" ("wallet","number","amount","balance","reason","note","game","at","other") VALUES ('b548efd18d27532ee06d9b17',2,500,1000,'daily',NULL,NULL,1798181898054,NULL);
CREATE TABLE `pack_questions` (
	`pack` text NOT NULL,
	`number` integer NOT NULL,
	`question` text NOT NULL,
	PRIMARY KEY(`pack`, `number`)
) WITHOUT ROWID;
INSERT INTO "pack_questions" ("pack","number","question") VALUES ('3b88528e13f768a676fcd38e',0,'{"text":"How many pins stand at the start of a bowling frame?","right":"Ten","wrong":["Eight","Nine","Twelve"],"difficulty":1}');
INSERT INTO "pack_questions" ("pack","number","question") VALUES ('3b88528e13f768a676fcd38e',1,'{"text":"What do bowlers call three strikes in a row?","right":"A turkey","wrong":["An eagle","A goose","A rooster"],"difficulty":3}');
INSERT INTO "pack_questions" ("pack","number","question") VALUES ('3b88528e13f768a676fcd38e',2,'{"text":"What do opposite faces of a die add up to?","right":"Seven","wrong":["Six","Eight"],"difficulty":1}');
CREATE TABLE `packs` (
	`room` text NOT NULL,
	`key` text NOT NULL,
	`name` text NOT NULL,
	`id` text NOT NULL,
	`size` integer NOT NULL,
	PRIMARY KEY(`room`, `key`)
) WITHOUT ROWID;
INSERT INTO "packs" ("room","key","name","id","size") VALUES ('100','pub','Pub','3b88528e13f768a676fcd38e',3);
CREATE TABLE `receipts` (
	`wallet` text NOT NULL,
	`key` text NOT NULL,
	`fingerprint` text NOT NULL,
	`answer` text NOT NULL,
	`at` integer NOT NULL,
	PRIMARY KEY(`wallet`, `key`)
) WITHOUT ROWID;
INSERT INTO "receipts" ("wallet","key","fingerprint","answer","at") VALUES ('89c82300457f0476d458fe5c','kept','5ae0ee23f8897460c8078017dac611e158e0bc62e6fa65e37b6529ca4ea7ef53','{"name":"Ada","balance":1000,"nextCommitment":"7ef6c855568cd88349657719f5637982845d4da6ab8242b1862b665b489e25e9","nextDailyAt":"2026-12-26T00:00:00.000Z","daily":500,"nextSeed":null,"tie":{"pays":"multiple","times":2},"maxBet":5000,"casino":true,"privateSolo":false,"latest":{},"paid":500}',4102444800000);
CREATE TABLE `results` (
	`wallet` text NOT NULL,
	`kind` text NOT NULL,
	`season` integer NOT NULL,
	`room` text NOT NULL,
	`played` integer NOT NULL,
	`won` integer NOT NULL,
	`score` integer NOT NULL,
	PRIMARY KEY(`wallet`, `kind`, `season`)
) WITHOUT ROWID;
INSERT INTO "results" ("wallet","kind","season","room","played","won","score") VALUES ('82678cb7b9bb243a46b0d2e7','yahtzee',2,'100',1,0,52);
INSERT INTO "results" ("wallet","kind","season","room","played","won","score") VALUES ('89c82300457f0476d458fe5c','casino',2,'100',1,1,100);
CREATE TABLE `rooms` (
	`id` text PRIMARY KEY NOT NULL,
	`settings` text NOT NULL
, `version` integer DEFAULT 0 NOT NULL, `season` integer DEFAULT 1 NOT NULL) WITHOUT ROWID;
INSERT INTO "rooms" ("id","settings","version","season") VALUES ('100','{"tie":{"pays":"multiple","times":2},"maxBet":5000,"handicapBasis":230}',5,2);
CREATE TABLE `seats` (
	`wallet` text NOT NULL,
	`game` text NOT NULL,
	PRIMARY KEY(`wallet`, `game`)
) WITHOUT ROWID;
INSERT INTO "seats" ("wallet","game") VALUES ('20f13cc3dd1b1dfd46d41fcc','2bd2a07aed11d0fbfb3eb41c');
INSERT INTO "seats" ("wallet","game") VALUES ('82678cb7b9bb243a46b0d2e7','2bd2a07aed11d0fbfb3eb41c');
INSERT INTO "seats" ("wallet","game") VALUES ('82678cb7b9bb243a46b0d2e7','8f500627c2834e76b29ce3b9');
INSERT INTO "seats" ("wallet","game") VALUES ('82678cb7b9bb243a46b0d2e7','f1815246990b15e5cf9c2a1b');
INSERT INTO "seats" ("wallet","game") VALUES ('82678cb7b9bb243a46b0d2e7','fda8965e814e8486b5f33807');
INSERT INTO "seats" ("wallet","game") VALUES ('89c82300457f0476d458fe5c','40fabdd224eee7ede7cd557c');
INSERT INTO "seats" ("wallet","game") VALUES ('89c82300457f0476d458fe5c','faa03bae48f689748735fed0');
INSERT INTO "seats" ("wallet","game") VALUES ('89c82300457f0476d458fe5c','fda8965e814e8486b5f33807');
CREATE TABLE `seen` (
	`wallet` text NOT NULL,
	`source` text NOT NULL,
	`questions` text NOT NULL,
	PRIMARY KEY(`wallet`, `source`)
) WITHOUT ROWID;
INSERT INTO "seen" ("wallet","source","questions") VALUES ('82678cb7b9bb243a46b0d2e7','3b88528e13f768a676fcd38e','["1","0","2"]');
INSERT INTO "seen" ("wallet","source","questions") VALUES ('82678cb7b9bb243a46b0d2e7','bank','["89edf165","7d772946"]');
INSERT INTO "seen" ("wallet","source","questions") VALUES ('89c82300457f0476d458fe5c','bank','["c9465d9c","7dbaf67b","4c7a2628","77e50b2c","c0ceb545"]');
CREATE TABLE `uploads` (
	`room` text NOT NULL,
	`id` text NOT NULL,
	`name` text NOT NULL,
	`digest` text NOT NULL,
	`games` integer NOT NULL,
	`at` integer NOT NULL,
	PRIMARY KEY(`room`, `id`)
) WITHOUT ROWID;
INSERT INTO "uploads" ("room","id","name","digest","games","at") VALUES ('100','988c576a7258a0210dd1863e',CAST(X'7765656b0a6f6e652e637376' AS TEXT),'33b9976cc5ab514a485ac42113121a6de83ea0425012fbf39ab832739a85a97e',1,1798181898029);
INSERT INTO "uploads" ("room","id","name","digest","games","at") VALUES ('100','e5978eddf359de730290bf9f',CAST(X'7765656b0a6f6e652e637376' AS TEXT),'014e2d2518fbc8728b3e78a91cf8601d073534e49565729fe417cb2d19e36642',1,1798181897993);
CREATE TABLE `wallets` (
	`id` text PRIMARY KEY NOT NULL,
	`room` text NOT NULL,
	`player` text,
	`name` text,
	`version` integer NOT NULL,
	`balance` integer NOT NULL,
	`entries` integer NOT NULL,
	`secret` text NOT NULL,
	`daily_on` integer,
	`latest` text NOT NULL, `paid_shows` text, `season` integer DEFAULT 1 NOT NULL, `next_seed` text,
	CONSTRAINT "balance_in_range" CHECK("wallets"."balance" BETWEEN 0 AND 1000000000000000)
) WITHOUT ROWID;
INSERT INTO "wallets" ("id","room","player","name","version","balance","entries","secret","daily_on","latest","paid_shows","season","next_seed") VALUES ('20f13cc3dd1b1dfd46d41fcc','100','4','Cy',0,500,1,'b1e8c57a830d2e4ececc9713e704c72f72165c9682ef23e62c0f46088f508d82',NULL,'{"yahtzee":"2bd2a07aed11d0fbfb3eb41c"}',NULL,2,NULL);
INSERT INTO "wallets" ("id","room","player","name","version","balance","entries","secret","daily_on","latest","paid_shows","season","next_seed") VALUES ('82678cb7b9bb243a46b0d2e7','100','2','Bob O''Brien 李雷',21,1000000000549,3,'f494b1a964e9bc53dff0939ea0b55e6c64ac490cdb5007d78610e3d912427629',NULL,'{"yahtzee":"2bd2a07aed11d0fbfb3eb41c","trivia":"f1815246990b15e5cf9c2a1b"}','{"day":20812,"count":1}',2,NULL);
INSERT INTO "wallets" ("id","room","player","name","version","balance","entries","secret","daily_on","latest","paid_shows","season","next_seed") VALUES ('8598bc43f6306fd23b1bd06c','lobby','guest:18f063d33251e04bfa694b26','Guest',0,1000,2,'5f453a4952dc799a02ab6ede851f87793f2b66dd1c58875d02d5e63005a9ae89',20812,'{}',NULL,1,NULL);
INSERT INTO "wallets" ("id","room","player","name","version","balance","entries","secret","daily_on","latest","paid_shows","season","next_seed") VALUES ('89c82300457f0476d458fe5c','100','1','Ada',14,850,8,'3e0085b08571b626e4043eeec87b6cdbbf3b746a94372e7a2ccab18d77724d98',20812,'{"casino":"40fabdd224eee7ede7cd557c","trivia":"fda8965e814e8486b5f33807"}',NULL,2,'next');
INSERT INTO "wallets" ("id","room","player","name","version","balance","entries","secret","daily_on","latest","paid_shows","season","next_seed") VALUES ('b548efd18d27532ee06d9b17','100',NULL,NULL,2,1000,2,'cf588821c838f6548eba3d8b4b3165318281033f3a9678e850784d854b7acf2b',20812,'{}',NULL,0,NULL);
INSERT INTO "wallets" ("id","room","player","name","version","balance","entries","secret","daily_on","latest","paid_shows","season","next_seed") VALUES ('d368fad8881ced1ca62d4f70','100','erased:da31e258edb1d892306a36182c58af941dd8836a6dd60ed186a664cb8611dfcc',NULL,0,0,0,'33759de67238feab5567ca4dea2df25580d1efefc25fc185cd8119059cd1a3b2',20812,'{}',NULL,2,NULL);
CREATE INDEX `games_unfinished` ON `games` (`moved_at`) WHERE "games"."status" != 'over';
CREATE UNIQUE INDEX `guests_player_unique` ON `guests` (`player`);
CREATE INDEX `receipts_by_age` ON `receipts` (`at`);
CREATE INDEX `results_by_score` ON `results` (`room`,`season`,`kind`,`score`);
CREATE INDEX `wallets_by_balance` ON `wallets` (`room`,`season`,`balance`);
CREATE UNIQUE INDEX `wallets_by_player` ON `wallets` (`player`,`room`);
CREATE INDEX `wallets_by_room` ON `wallets` (`room`);
-- End of the backup.
