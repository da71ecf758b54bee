BEGIN TRANSACTION;
CREATE TABLE lilyflip_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT lilyflip_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "lilyflip_version" VALUES('1');
CREATE TABLE rooms (
	id VARCHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	state TEXT NOT NULL, 
	created DOUBLE NOT NULL, 
	expires DOUBLE NOT NULL, 
	maker VARCHAR(64), 
	PRIMARY KEY (id)
);
INSERT INTO "rooms" VALUES('edb80215e70a5813',5,'{"settings":{"start":"diagonal","scoring":"discs","teach":true,"dots":true,"seconds":2},"host":"black","seats":{"host":{"person":{"name":"Mia","animal":"duck"},"token_hash":"f4ff2277e5b88d009cfe91707ba57eb87ae6b2abb7e5a158e75a38fbf7795f00"},"guest":{"person":{"name":"","animal":"duck"},"token_hash":"57d230abb9674a3b90630ab275e5cefd8ef427fdd61dd7c3a076cf5fbbf80d22"}},"moves":["f5","d6","c3"],"number":1,"round":1,"offer":null,"stopped":null,"used":{"black":0.5158843994140625,"white":0.5451066493988037},"since":1798881608.3372612}',1.79888160712969946862e+09,1.80147360833741140362e+09,'12ca17b49af2289436f303e0166030a21e525d266e209267433801a8fd4071a0');
INSERT INTO "rooms" VALUES('be15b131576f9770',5,'{"settings":{"start":"diagonal","scoring":"discs","teach":true,"dots":true,"seconds":600},"host":"black","seats":{"host":{"person":{"name":"Mia","animal":"duck"},"token_hash":"0a9b73792a6f77910360041453eac3aa904d2dcf2419eecbbc7edf0a7667a3ab"},"guest":{"person":{"name":"","animal":"duck"},"token_hash":"57d230abb9674a3b90630ab275e5cefd8ef427fdd61dd7c3a076cf5fbbf80d22"}},"moves":["f5","d6","c3"],"number":1,"round":1,"offer":null,"stopped":null,"used":{"black":1.506676435470581,"white":3.0062735080718994},"since":1798881614.9232996}',1.79888161039719557754e+09,1.80147361492344689369e+09,'12ca17b49af2289436f303e0166030a21e525d266e209267433801a8fd4071a0');
CREATE INDEX ix_rooms_maker ON rooms (maker);
CREATE INDEX ix_rooms_expires ON rooms (expires);
COMMIT;
