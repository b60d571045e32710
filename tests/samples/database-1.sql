BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('2');
CREATE TABLE clock (
	seconds FLOAT NOT NULL
);
INSERT INTO "clock" VALUES(8.34391686000799381872e-01);
CREATE TABLE games (
	id TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	updated FLOAT NOT NULL, 
	imported BOOLEAN NOT NULL, 
	home TEXT, 
	away TEXT, 
	score TEXT NOT NULL, 
	asked TEXT, 
	since FLOAT NOT NULL, 
	online BOOLEAN NOT NULL, 
	over BOOLEAN NOT NULL, 
	record TEXT NOT NULL, 
	sideline TEXT NOT NULL, 
	fixture TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "games" VALUES('a80ed0c60ebb9cf1',3,1.79817441861277556424e+09,0,'local','local','[0, 0]',NULL,4.08027226000285736517e-01,0,1,'{"kind":"hexhoops-game","version":1,"rules_revision":1,"coaches":{"home":null,"away":"rookie"},"dice":{"mode":"secret","hash":"87b138985120b142954a7c39a51f67e56e0a03726f87fd79850079c8929f1d82","secret":"42bb0dff9bdee0541a467c1a49150292ffd31c04df7f24a3b1e450e8c565b4c1","randomness":[],"first_roll":0},"result":{"score":[0,0],"winner":"away","how":"resigned"},"resumed":null,"latest":{"after":4,"position":{"ball":"h1","score":[0,0],"shot_clock":8,"off_balance":{},"rhythm":false,"possession":1,"at":{"h1":"H11","a1":"H7"},"passer":null}}}','{"seats":{"home":{"holder":"local","key":null,"handovers":0,"randomness":null},"away":{"holder":"local","key":null,"handovers":0,"randomness":null}},"online":false,"timer":null,"since":0.40802722600028574,"timed_out":null,"rematch":null,"orders":{"home":{"grab":true,"step_away":true,"chase":true},"away":{"grab":true,"step_away":true,"chase":true}},"last_person":"home","undo_to":[],"drive":null}','{"format":"duel","target":7,"rules":{"version":1,"published":{"skill_target":20,"guarded_target":24,"guard_range_in_vision":2,"guard_range_out_of_vision":1,"grab_target":20},"readings":{"distance_counts_first_hex":false,"contest_needs_target":false,"swat_causes_mistake":false,"reaction_needs_guard_first":false},"grades":{"perfect_margin":10,"fail_margin":10},"tests":{"bbiq_target":20,"catch_target":20},"clock":{"half_court":8,"fast_break":5,"after_rebound":5},"setup":{"ball_distance":9,"teammate_distance":3},"movement":{"crowded_step":2,"restricted_radius":1},"dribble":{"bonus":2},"pass":{"bonus":5,"free_range":4,"lane_penalty":3},"shot":{"by_distance":[-4,-6,-7,-8,-9,-13,-14,-16,-18],"finish_range":2,"three_point_distance":6,"space_max":4,"rhythm":2},"mistake":{"seconds":[2,2,1,1,1,0],"foul_up_to":3,"free_throw_target":16}},"home":{"name":"Herons","city":"Harbor","style":"Balanced: a steady point guard, a real shooter and a big who finishes.","color":"#1C66C9","crest":"heron","players":[{"speed":5,"hand":16,"pass":15,"finish":11,"shoot":13,"steal":9,"block":3,"rebound":5,"offensive_bbiq":13,"defensive_bbiq":10,"name":"Theo Marsh","number":11,"role":"Point guard"}]},"away":{"name":"Coyotes","city":"Mesa","style":"Pressure: quick hands that jump every pass and run with it.","color":"#B32A3B","crest":"coyote","players":[{"speed":5,"hand":15,"pass":13,"finish":11,"shoot":12,"steal":13,"block":4,"rebound":6,"offensive_bbiq":11,"defensive_bbiq":12,"name":"Rafa Quill","number":3,"role":"Stopper"}]},"start":null}');
INSERT INTO "games" VALUES('7372d1435e153853',8,1.7981744187813646793e+09,0,'36d86e375ece0bc8ff1663ba20379d32de215772cf757aa211813746e0be3968','66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','[0, 0]','home',5.76578908000556111801e-01,1,0,'{"kind":"hexhoops-game","version":1,"rules_revision":1,"coaches":{"home":null,"away":null},"dice":{"mode":"secret","hash":"7e9a57e3121c7b0d3ab5d6ccfe78259a32efb114f5098b4e029ac93859eabb03","secret":"f14b9b5e2828b3f77100544dd73cf8044de207aea836ee8e45da99ba3229048b","randomness":["aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa","bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"],"first_roll":0},"result":null,"resumed":null,"latest":{"after":13,"position":{"ball":"h1","score":[0,0],"shot_clock":5,"off_balance":{},"rhythm":false,"possession":2,"at":{"h1":"B21","a1":"E19"},"passer":null}}}','{"seats":{"home":{"holder":"36d86e375ece0bc8ff1663ba20379d32de215772cf757aa211813746e0be3968","key":null,"handovers":0,"randomness":"aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"},"away":{"holder":"66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0","key":null,"handovers":1,"randomness":"bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"}},"online":true,"timer":600,"since":0.5765789080005561,"timed_out":null,"rematch":null,"orders":{"home":{"grab":true,"step_away":true,"chase":true},"away":{"grab":true,"step_away":true,"chase":true}},"last_person":"home","undo_to":[12],"drive":null}','{"format":"duel","target":7,"rules":{"version":1,"published":{"skill_target":20,"guarded_target":24,"guard_range_in_vision":2,"guard_range_out_of_vision":1,"grab_target":20},"readings":{"distance_counts_first_hex":false,"contest_needs_target":false,"swat_causes_mistake":false,"reaction_needs_guard_first":false},"grades":{"perfect_margin":10,"fail_margin":10},"tests":{"bbiq_target":20,"catch_target":20},"clock":{"half_court":8,"fast_break":5,"after_rebound":5},"setup":{"ball_distance":9,"teammate_distance":3},"movement":{"crowded_step":2,"restricted_radius":1},"dribble":{"bonus":2},"pass":{"bonus":5,"free_range":4,"lane_penalty":3},"shot":{"by_distance":[-4,-6,-7,-8,-9,-13,-14,-16,-18],"finish_range":2,"three_point_distance":6,"space_max":4,"rhythm":2},"mistake":{"seconds":[2,2,1,1,1,0],"foul_up_to":3,"free_throw_target":16}},"home":{"name":"Herons","city":"Harbor","style":"Balanced: a steady point guard, a real shooter and a big who finishes.","color":"#1C66C9","crest":"heron","players":[{"speed":5,"hand":16,"pass":15,"finish":11,"shoot":13,"steal":9,"block":3,"rebound":5,"offensive_bbiq":13,"defensive_bbiq":10,"name":"Theo Marsh","number":11,"role":"Point guard"}]},"away":{"name":"Coyotes","city":"Mesa","style":"Pressure: quick hands that jump every pass and run with it.","color":"#B32A3B","crest":"coyote","players":[{"speed":5,"hand":15,"pass":13,"finish":11,"shoot":12,"steal":13,"block":4,"rebound":6,"offensive_bbiq":11,"defensive_bbiq":12,"name":"Rafa Quill","number":3,"role":"Stopper"}]},"start":null}');
CREATE TABLE local_browsers (
	browser TEXT NOT NULL, 
	PRIMARY KEY (browser)
);
INSERT INTO "local_browsers" VALUES('36d86e375ece0bc8ff1663ba20379d32de215772cf757aa211813746e0be3968');
INSERT INTO "local_browsers" VALUES('66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0');
CREATE TABLE plays (
	game TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	play TEXT NOT NULL, 
	PRIMARY KEY (game, number), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "plays" VALUES('7372d1435e153853',0,'{"line":"roll 5","events":[]}');
INSERT INTO "plays" VALUES('7372d1435e153853',1,'{"line":"roll 5","events":[{"contest":"tip_off","rolls":[{"player":"h1","die":5,"bonus":5},{"player":"a1","die":5,"bonus":6}],"target":null,"winner":"a1","tied":false,"rule":"X18","type":"contested"},{"team":"away","number":1,"rule":"X19","type":"possession_began"},{"team":"away","shot_clock":8,"rule":"X17","type":"set_up_began"}]}');
INSERT INTO "plays" VALUES('7372d1435e153853',2,'{"line":"place a1 H15","events":[{"player":"a1","at":"H15","with_ball":true,"rule":"X17","type":"placed"}]}');
INSERT INTO "plays" VALUES('7372d1435e153853',3,'{"line":"place h1 H17","events":[{"player":"h1","at":"H17","with_ball":false,"rule":"X17","type":"placed"},{"shot_clock":8,"rhythm":false,"rule":"X8","type":"second_began"}]}');
INSERT INTO "plays" VALUES('7372d1435e153853',4,'{"line":"step H16","events":[{"player":"a1","path":["H15","H16"],"reason":"step","rule":"P1","type":"moved"}]}');
INSERT INTO "plays" VALUES('7372d1435e153853',5,'{"line":"shot S","events":[{"player":"a1","skill":"shot","facing":"S","target":null,"distance":8,"points":3,"modifiers":{"shoot":12,"distance":-16,"space":0,"rhythm":0},"rule":"X13","type":"skill_declared"}]}');
INSERT INTO "plays" VALUES('7372d1435e153853',6,'{"line":"move h1 H22","events":[{"player":"h1","path":["H17","H18","H19","H20","H21","H22"],"reason":"move","rule":"X8","type":"moved"}]}');
INSERT INTO "plays" VALUES('7372d1435e153853',7,'{"line":"roll 16","events":[{"player":"a1","skill":"shot","die":16,"bonus":-4,"target":20,"against":"open","defenders":[],"grade":"sloppy","rule":"X10","type":"skill_rolled"}]}');
INSERT INTO "plays" VALUES('7372d1435e153853',8,'{"line":"roll 3","events":[{"ball":"rebound","origin":"H24","die":3,"rule":"P13","type":"direction_rolled"}]}');
INSERT INTO "plays" VALUES('7372d1435e153853',9,'{"line":"roll 5","events":[{"ball":"rebound","origin":"H24","die":5,"heading":"NW","path":["G23","F23","E22","D22","C21","B21"],"out":false,"rule":"P13","type":"distance_rolled"},{"to":"G23","rule":"R7","type":"ball_traveled"},{"to":"F23","rule":"R7","type":"ball_traveled"},{"to":"E22","rule":"R7","type":"ball_traveled"},{"to":"D22","rule":"R7","type":"ball_traveled"},{"to":"C21","rule":"R7","type":"ball_traveled"},{"to":"B21","rule":"R7","type":"ball_traveled"}]}');
INSERT INTO "plays" VALUES('7372d1435e153853',10,'{"line":"move h1 C21","events":[{"player":"h1","path":["H22","G21","F22","E21","D22","C21"],"reason":"chase","rule":"P11","type":"moved"}]}');
INSERT INTO "plays" VALUES('7372d1435e153853',11,'{"line":"move a1 E19","events":[{"player":"a1","path":["H16","G16","G17","F18","F19","E19"],"reason":"chase","rule":"P11","type":"moved"},{"player":"h1","path":["C21","B21"],"reason":"chase","rule":"P11","type":"moved"},{"player":"h1","how":"chase","ball":"rebound","rule":"P11","type":"ball_gained"},{"shot_clock":7,"off_balance":{},"rule":"X8","type":"second_ended"},{"team":"home","number":2,"rule":"X19","type":"possession_began"}]}');
INSERT INTO "plays" VALUES('7372d1435e153853',12,'{"line":"break","events":[{"team":"home","fast":true,"rule":"X16","type":"break_chosen"},{"shot_clock":5,"rhythm":false,"rule":"X8","type":"second_began"}]}');
INSERT INTO "plays" VALUES('a80ed0c60ebb9cf1',0,'{"line":"roll 9","events":[]}');
INSERT INTO "plays" VALUES('a80ed0c60ebb9cf1',1,'{"line":"roll 7","events":[{"contest":"tip_off","rolls":[{"player":"h1","die":9,"bonus":5},{"player":"a1","die":7,"bonus":6}],"target":null,"winner":"h1","tied":false,"rule":"X18","type":"contested"},{"team":"home","number":1,"rule":"X19","type":"possession_began"},{"team":"home","shot_clock":8,"rule":"X17","type":"set_up_began"}]}');
INSERT INTO "plays" VALUES('a80ed0c60ebb9cf1',2,'{"line":"place h1 H11","events":[{"player":"h1","at":"H11","with_ball":true,"rule":"X17","type":"placed"}]}');
INSERT INTO "plays" VALUES('a80ed0c60ebb9cf1',3,'{"line":"place a1 H7","events":[{"player":"a1","at":"H7","with_ball":false,"rule":"X17","type":"placed"},{"shot_clock":8,"rhythm":false,"rule":"X8","type":"second_began"}]}');
CREATE TABLE shelf (
	id TEXT NOT NULL, 
	owner TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	content JSON NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "shelf" VALUES('fca4652f0cbcff76','local','team','{"name": "Kites", "city": "S\u00e3o Br\u00e1s", "style": "Quick hands.", "color": "#1F7A5C", "crest": "owl", "version": 1, "players": [{"speed": 5, "hand": 16, "pass": 15, "finish": 11, "shoot": 13, "steal": 9, "block": 3, "rebound": 5, "offensive_bbiq": 14, "defensive_bbiq": 12, "name": "In\u00eas Ara\u00fajo", "number": 0, "role": "Playmaker"}, {"speed": 4, "hand": 10, "pass": 10, "finish": 10, "shoot": 17, "steal": 10, "block": 10, "rebound": 10, "offensive_bbiq": 10, "defensive_bbiq": 10, "name": "Milo Tarn Jr.", "number": 7, "role": ""}, {"speed": 3, "hand": 10, "pass": 10, "finish": 10, "shoot": 10, "steal": 10, "block": 10, "rebound": 16, "offensive_bbiq": 10, "defensive_bbiq": 10, "name": "Oskar Brule", "number": 33, "role": ""}], "lineups": {"duel": [7], "street": [7, 0, 33], "pro": null}}');
INSERT INTO "shelf" VALUES('015099e4c979ec35','local','ruleset','{"name": "Sample", "rules": {"version": 1, "published": {"skill_target": 20, "guarded_target": 24, "guard_range_in_vision": 2, "guard_range_out_of_vision": 1, "grab_target": 20}, "readings": {"distance_counts_first_hex": false, "contest_needs_target": false, "swat_causes_mistake": false, "reaction_needs_guard_first": false}, "grades": {"perfect_margin": 10, "fail_margin": 10}, "tests": {"bbiq_target": 20, "catch_target": 20}, "clock": {"half_court": 10, "fast_break": 5, "after_rebound": 5}, "setup": {"ball_distance": 9, "teammate_distance": 3}, "movement": {"crowded_step": 2, "restricted_radius": 1}, "dribble": {"bonus": 2}, "pass": {"bonus": 5, "free_range": 4, "lane_penalty": 3}, "shot": {"by_distance": [-4, -6, -7, -8, -9, -13, -14, -16, -18], "finish_range": 2, "three_point_distance": 6, "space_max": 4, "rhythm": 2}, "mistake": {"seconds": [2, 2, 1, 1, 1, 0], "foul_up_to": 3, "free_throw_target": 16}}}');
CREATE INDEX ix_games_home ON games (home);
CREATE INDEX ix_games_away ON games (away);
CREATE INDEX ix_games_in_play ON games (online, over);
CREATE INDEX ix_shelf_owner ON shelf (owner);
COMMIT;
