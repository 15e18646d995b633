-- Boards with settings, bans, verified runs, months, a search by name, and ranks at a fixed cost.

DROP TRIGGER tally_insert;
DROP TRIGGER tally_update;
DROP TRIGGER tally_delete;
DROP TRIGGER revise_insert;
DROP TRIGGER revise_update;
DROP TRIGGER revise_delete;
DROP TRIGGER revise_rename;
DROP INDEX entries_in_order;
DROP TABLE tallies;
DROP TABLE revisions;
ALTER TABLE entries RENAME TO old_entries;
ALTER TABLE boards RENAME TO old_boards;

-- Set once the player has started another ranked game of the same kind.
ALTER TABLE games ADD superseded INTEGER NOT NULL DEFAULT 0;
-- The name in small letters, with no accents.
ALTER TABLE players ADD search_name TEXT NOT NULL DEFAULT '';

CREATE TABLE boards (
  id TEXT PRIMARY KEY,
  title TEXT NOT NULL,
  unit TEXT NOT NULL,
  better TEXT NOT NULL,
  scoring TEXT NOT NULL,
  format TEXT NOT NULL,
  decimals INTEGER NOT NULL,
  min REAL,
  max REAL,
  writers TEXT NOT NULL,
  -- Where the scores that it holds came from.
  source TEXT NOT NULL,
  -- Only entries of this generation count, so that a new one empties the board in one write.
  generation INTEGER NOT NULL,
  app TEXT,
  -- It is the same on all the boards of an app.
  key_hash TEXT NOT NULL,
  created_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE INDEX boards_by_key ON boards (key_hash);
CREATE INDEX boards_by_app ON boards (app) WHERE app NOT NULL;

-- Generations of boards that were reset or deleted, whose entries the hourly job has yet to delete.
CREATE TABLE discarded (
  board TEXT NOT NULL,
  generation INTEGER NOT NULL,
  PRIMARY KEY (board, generation)
) STRICT, WITHOUT ROWID;

-- A player's score on a board in a period: all, day:2026-12-25, week:2026-12-21 or month:2026-12.
CREATE TABLE entries (
  -- An id in `players`, or for an app's player the board's id, a colon and the app's own id.
  player_id TEXT NOT NULL,
  board TEXT NOT NULL,
  generation INTEGER NOT NULL,
  period TEXT NOT NULL,
  -- Counted in its last decimal place, and negated where lower is better.
  score INTEGER NOT NULL CONSTRAINT safe_score CHECK (abs(score) <= 9007199254740991),
  achieved_at INTEGER NOT NULL,
  name TEXT NOT NULL,
  search_name TEXT NOT NULL,
  -- Set while the player is banned.
  hidden INTEGER NOT NULL DEFAULT 0,
  game_id TEXT,
  hinted INTEGER,
  mistakes REAL,
  metadata TEXT,
  -- With this the whole order ascends, so that one row-value comparison seeks to any place in it.
  negated INTEGER GENERATED ALWAYS AS (-score),
  PRIMARY KEY (player_id, board, generation, period)
) STRICT, WITHOUT ROWID;

CREATE INDEX entries_in_order
ON entries (board, generation, period, hidden, negated, achieved_at, player_id);
CREATE INDEX entries_by_name ON entries (board, generation, period, hidden, search_name, player_id);

-- The entries that show are tallied in two levels, so a rank reads two rows and a score writes two.
-- A band has the scores from its `start` up to the next band's.
CREATE TABLE bands (
  board TEXT NOT NULL,
  period TEXT NOT NULL,
  start INTEGER NOT NULL,
  -- How many entries have each score, as a JSON object.
  tally TEXT NOT NULL,
  PRIMARY KEY (board, period, start)
) STRICT, WITHOUT ROWID;

-- One row for each board and period that has entries. `stamp` changes whenever a page of it could.
CREATE TABLE revisions (
  board TEXT NOT NULL,
  period TEXT NOT NULL,
  stamp TEXT NOT NULL,
  entries INTEGER NOT NULL,
  -- How many more there were, before the period was cut down to its best.
  dropped INTEGER NOT NULL,
  -- How many entries are in each band, as a JSON object by its start.
  tally TEXT NOT NULL,
  PRIMARY KEY (board, period)
) STRICT, WITHOUT ROWID;

-- Days, weeks and months that have passed 100 entries, for the hourly job to cut down.
CREATE TABLE crowded (
  period TEXT NOT NULL,
  board TEXT NOT NULL,
  PRIMARY KEY (period, board)
) STRICT, WITHOUT ROWID;

CREATE TABLE bans (
  board TEXT NOT NULL,
  player_id TEXT NOT NULL,
  banned_at INTEGER NOT NULL,
  PRIMARY KEY (board, player_id)
) STRICT, WITHOUT ROWID;

-- The `id` of each report that has counted.
CREATE TABLE receipts (
  player_id TEXT NOT NULL,
  board TEXT NOT NULL,
  generation INTEGER NOT NULL,
  id TEXT NOT NULL,
  PRIMARY KEY (player_id, board, generation, id)
) STRICT, WITHOUT ROWID;

CREATE TABLE runs (
  -- It starts with the time at which the run began, so the oldest come first.
  id TEXT PRIMARY KEY,
  player_id TEXT NOT NULL,
  board TEXT NOT NULL,
  generation INTEGER NOT NULL,
  seed INTEGER NOT NULL,
  spent INTEGER NOT NULL DEFAULT 0,
  -- What the verifier gave, if it accepted the run.
  score REAL
) STRICT, WITHOUT ROWID;

-- SQLite's lower() knows only English, so other letters are looked up in these two lists.
CREATE TABLE folds AS SELECT
  'ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØÙÚÛÜÝÞàáâãäåçèéêëìíîïñòóôõöøùúûüýÿĀāĂăĄąĆćĈĉĊċČčĎďĐđĒēĔĕĖėĘęĚěĜĝĞğ' ||
  'ĠġĢģĤĥĦĨĩĪīĬĭĮįİıĴĵĶķĹĺĻļĽľŁłŃńŅņŇňŊŌōŎŏŐőŒŔŕŖŗŘřŚśŜŝŞşŠšŢţŤťŦŨũŪūŬŭŮůŰűŲųŴŵŶŷŸŹźŻżŽžƁƂƄƆƇ' ||
  'ƉƊƋƎƏƐƑƓƔƖƗƘƜƝƟƠơƢƤƦƧƩƬƮƯưƱƲƳƵƷƸƼǍǎǏǐǑǒǓǔǕǖǗǘǙǚǛǜǞǟǠǡǢǣǤǦǧǨǩǪǫǬǭǮǯǰǴǵǶǷǸǹǺǻǼǽǾǿȀȁȂȃȄȅȆȇȈȉȊ' ||
  'ȋȌȍȎȏȐȑȒȓȔȕȖȗȘșȚțȜȞȟȠȢȤȦȧȨȩȪȫȬȭȮȯȰȱȲȳȺȻȽȾɁɃɄɅɆɈɊɌɎͰͲͶͿΆΈΉΊΌΎΏΐΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩΪΫάέ' ||
  'ήίΰςϊϋόύώϏϘϚϜϞϠϢϤϦϨϪϬϮϷϺϽϾϿЀЁЂЃЄЅІЇЈЉЊЋЌЍЎЏАБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯйѐёѓїќѝўѠѢѤѦѨѪѬ' ||
  'ѮѰѲѴѶѷѸѺѼѾҀҊҌҎҐҒҔҖҘҚҜҞҠҢҤҦҨҪҬҮҰҲҴҶҸҺҼҾӀӁӂӃӅӇӉӋӍӐӑӒӓӔӖӗӘӚӛӜӝӞӟӠӢӣӤӥӦӧӨӪӫӬӭӮӯӰӱӲӳӴӵӶӸӹӺӼӾԀԂԄ' ||
  'ԆԈԊԌԎԐԒԔԖԘԚԜԞԠԢԤԦԨԪԬԮԱԲԳԴԵԶԷԸԹԺԻԼԽԾԿՀՁՂՃՄՅՆՇՈՉՊՋՌՍՎՏՐՑՒՓՔՕՖḀḁḂḃḄḅḆḇḈḉḊḋḌḍḎḏḐḑḒḓḔḕḖḗḘḙḚḛḜḝḞ' ||
  'ḟḠḡḢḣḤḥḦḧḨḩḪḫḬḭḮḯḰḱḲḳḴḵḶḷḸḹḺḻḼḽḾḿṀṁṂṃṄṅṆṇṈṉṊṋṌṍṎṏṐṑṒṓṔṕṖṗṘṙṚṛṜṝṞṟṠṡṢṣṤṥṦṧṨṩṪṫṬṭṮṯṰṱṲṳṴṵṶṷṸ' ||
  'ṹṺṻṼṽṾṿẀẁẂẃẄẅẆẇẈẉẊẋẌẍẎẏẐẑẒẓẔẕẖẗẘẙẞẠạẢảẤấẦầẨẩẪẫẬậẮắẰằẲẳẴẵẶặẸẹẺẻẼẽẾếỀềỂểỄễỆệỈỉỊịỌọỎỏỐốỒồỔổỖỗ' ||
  'ỘộỚớỜờỞởỠỡỢợỤụỦủỨứỪừỬửỮữỰựỲỳỴỵỶỷỸỹỺỼỾ' AS fancy,
  'aaaaaaæceeeeiiiiðnoooooouuuuyþaaaaaaceeeeiiiinoooooouuuuyyaaaaaaccccccccddddeeeeeeeeeegggg' ||
  'gggghhħiiiiiiiiiijjkkllllllllnnnnnnŋooooooœrrrrrrssssssssttttŧuuuuuuuuuuuuwwyyyzzzzzzɓƃƅɔƈ' ||
  'ɖɗƌǝəɛƒɠɣɩɨƙɯɲɵooƣƥʀƨʃƭʈuuʊʋƴƶʒƹƽaaiioouuuuuuuuuuaaaaææǥggkkooooʒʒjggƕƿnnaaææooaaaaeeeeiii' ||
  'ioooorrrruuuussttȝhhƞȣȥaaeeooooooooyyⱥȼƚⱦɂƀʉʌɇɉɋɍɏͱͳͷϳαεηιουωιαβγδεζηθικλμνξοπρστυφχψωιυαε' ||
  'ηιυσιυουωϗϙϛϝϟϡϣϥϧϩϫϭϯϸϻͻͼͽееђгєѕііјљњћкиуџабвгдежзииклмнопрстуфхцчшщъыьэюяиеегікиуѡѣѥѧѩѫѭ' ||
  'ѯѱѳѵѵѵѹѻѽѿҁҋҍҏґғҕҗҙқҝҟҡңҥҧҩҫҭүұҳҵҷҹһҽҿӏжжӄӆӈӊӌӎааааӕееәәәжжззӡииииооөөөээууууууччӷыыӻӽӿԁԃԅ' ||
  'ԇԉԋԍԏԑԓԕԗԙԛԝԟԡԣԥԧԩԫԭԯաբգդեզէըթժիլխծկհձղճմյնշոչպջռսվտրցւփքօֆaabbbbbbccddddddddddeeeeeeeeeef' ||
  'fgghhhhhhhhhhiiiikkkkkkllllllllmmmmmmnnnnnnnnoooooooopppprrrrrrrrssssssssssttttttttuuuuuuu' ||
  'uuuvvvvwwwwwwwwwwxxxxyyzzzzzzhtwyßaaaaaaaaaaaaaaaaaaaaaaaaeeeeeeeeeeeeeeeeiiiioooooooooooo' ||
  'oooooooooooouuuuuuuuuuuuuuyyyyyyyyỻỽỿ' AS plain;

UPDATE players SET search_name = iif(name NOT GLOB '*[^ -~]*', lower(name), (
  WITH RECURSIVE letters (done, rest) AS (
    SELECT '', lower(players.name)
    UNION ALL
    SELECT done || substr(plain || rest, instr(fancy || rest, substr(rest, 1, 1)), 1), substr(rest, 2)
    FROM letters, folds WHERE rest <> ''
  )
  SELECT done FROM letters WHERE rest = ''
));

INSERT INTO boards
SELECT id, title, unit, better, 'best', iif(lower(unit) = 'ms', 'time', 'number'), 0, NULL, NULL,
  'key', 'reported', 0, NULL, key_hash, created_at
FROM old_boards WHERE key_hash NOT NULL;

INSERT INTO entries
  (player_id, board, generation, period, score, achieved_at, name, search_name, game_id, hinted, mistakes)
SELECT player_id, board, 0, period, score, achieved_at, name, search_name, game_id, hinted, mistakes
FROM old_entries JOIN players ON id = player_id
WHERE board NOT IN (SELECT id FROM old_boards WHERE key_hash IS NULL);

-- The newest month starts with each player's best of it that was still kept. Only the newest name counts.
INSERT INTO entries
  (player_id, board, generation, period, score, achieved_at, name, search_name, game_id, hinted, mistakes)
SELECT player_id, board, 0, month, score, achieved_at, name, search_name, game_id, hinted, mistakes
FROM (
  SELECT *, strftime('month:%Y-%m', achieved_at / 1000, 'unixepoch') AS month,
    row_number() OVER (
      PARTITION BY player_id, board ORDER BY iif(board = 'names', -achieved_at, negated), achieved_at
    ) AS place
  FROM entries
  WHERE achieved_at >= (
    SELECT 1000 * strftime('%s', max(achieved_at) / 1000, 'unixepoch', 'start of month') FROM entries
  )
) WHERE place = 1;

DROP TABLE folds;
DROP TABLE old_entries;
DROP TABLE old_boards;
-- An app's players now live in their entries alone.
DELETE FROM players WHERE instr(id, ':') > 0;

INSERT INTO bands
SELECT board, period, min(score), json_group_object(score || '', entries) FROM (
  SELECT board, period, score, count(*) AS entries,
    row_number() OVER (PARTITION BY board, period ORDER BY score) / 400 AS band
  FROM entries GROUP BY board, period, score
) GROUP BY board, period, band;

INSERT INTO revisions
SELECT board, period, hex(randomblob(8)), sum(entries), 0, json_group_object(start || '', entries)
FROM (SELECT board, period, start, (SELECT sum(value) FROM json_each(tally)) AS entries FROM bands)
GROUP BY board, period;

INSERT INTO crowded SELECT period, board FROM revisions WHERE period <> 'all' AND entries > 100;

-- Triggers alone write the tallies, so that no statement can leave them out of step. SQLite has no
-- procedures, so they call one by inserting into this table, with a `change` of 1 or -1. It stays
-- empty. It is not a view, as a backup makes its views after its triggers, and could not be restored.
CREATE TABLE tally_changes (board TEXT, generation INTEGER, period TEXT, score INTEGER, change INTEGER) STRICT;

-- A score below every band goes in one that starts at the lowest that a score can be. json_patch()
-- takes out a key whose value is null, so no count of 0 is kept.
CREATE TRIGGER change_tally BEFORE INSERT ON tally_changes
BEGIN
  SELECT RAISE(IGNORE) FROM discarded WHERE board = new.board AND generation = new.generation;
  INSERT INTO revisions VALUES (new.board, new.period, hex(randomblob(8)), 1, 0, '{"-9007199254740991":1}')
  ON CONFLICT DO UPDATE SET stamp = excluded.stamp, entries = entries + new.change, tally = (
    SELECT json_patch(revisions.tally, json_object(
      band, nullif(ifnull(revisions.tally ->> ('$."' || band || '"'), 0) + new.change, 0)
    ))
    FROM (
      SELECT ifnull(max(start), -9007199254740991) || '' AS band FROM bands
      WHERE board = new.board AND period = new.period AND start <= new.score
    )
  );
  INSERT INTO bands
  SELECT new.board, new.period, ifnull(max(start), -9007199254740991), json_object(new.score || '', 1)
  FROM bands WHERE board = new.board AND period = new.period AND start <= new.score
  ON CONFLICT DO UPDATE SET tally = json_patch(tally, json_object(
    new.score || '', nullif(ifnull(tally ->> ('$."' || new.score || '"'), 0) + new.change, 0)
  ));
  SELECT RAISE(IGNORE);
END;

CREATE TRIGGER entry_added AFTER INSERT ON entries WHEN NOT new.hidden
BEGIN
  INSERT INTO tally_changes VALUES (new.board, new.generation, new.period, new.score, 1);
END;

CREATE TRIGGER entry_moved AFTER UPDATE ON entries WHEN (new.score, new.hidden) <> (old.score, old.hidden)
BEGIN
  INSERT INTO tally_changes SELECT new.board, new.generation, new.period, new.score, 1 WHERE NOT new.hidden;
  INSERT INTO tally_changes SELECT old.board, old.generation, old.period, old.score, -1 WHERE NOT old.hidden;
END;

CREATE TRIGGER entry_edited AFTER UPDATE ON entries WHEN (new.score, new.hidden) = (old.score, old.hidden)
BEGIN
  UPDATE revisions SET stamp = hex(randomblob(8)) WHERE board = new.board AND period = new.period;
END;

CREATE TRIGGER entry_deleted AFTER DELETE ON entries
BEGIN
  INSERT INTO tally_changes SELECT old.board, old.generation, old.period, old.score, -1 WHERE NOT old.hidden;
  DELETE FROM receipts
  WHERE old.period = 'all' AND player_id = old.player_id AND board = old.board AND generation = old.generation;
END;

CREATE TRIGGER player_deleted AFTER DELETE ON players
BEGIN
  DELETE FROM entries WHERE player_id = old.id;
END;

-- A band that has grown too long hands its 300 highest scores to a new one. A score and its count take
-- at most 30 characters, so such a band has 400 or more, and neither part is left empty.
CREATE TRIGGER band_filled AFTER UPDATE ON bands WHEN length(new.tally) > 12000
BEGIN
  INSERT INTO bands
  SELECT new.board, new.period, min(key + 0), json_group_object(key, value)
  FROM (SELECT key, value FROM json_each(new.tally) ORDER BY key + 0 DESC LIMIT 300);
  UPDATE revisions SET tally = (
    SELECT json_patch(revisions.tally, json_object(
      new.start || '', (revisions.tally ->> ('$."' || new.start || '"')) - sum(value),
      min(key + 0) || '', sum(value)
    ))
    FROM (SELECT key, value FROM json_each(new.tally) ORDER BY key + 0 DESC LIMIT 300)
  ) WHERE board = new.board AND period = new.period;
  UPDATE bands SET tally = (
    SELECT json_group_object(key, value)
    FROM (SELECT key, value FROM json_each(new.tally) ORDER BY key + 0 DESC LIMIT -1 OFFSET 300)
  ) WHERE board = new.board AND period = new.period AND start = new.start;
END;

CREATE TRIGGER band_emptied AFTER UPDATE ON bands WHEN new.tally = '{}'
BEGIN
  DELETE FROM bands WHERE board = new.board AND period = new.period AND start = new.start;
END;

CREATE TRIGGER period_emptied AFTER UPDATE OF entries ON revisions WHEN new.entries + new.dropped = 0
BEGIN
  DELETE FROM revisions WHERE board = new.board AND period = new.period;
END;

CREATE TRIGGER period_crowded AFTER UPDATE OF entries ON revisions
WHEN old.entries = 100 AND new.entries = 101 AND new.period <> 'all'
BEGIN
  INSERT INTO crowded VALUES (new.period, new.board) ON CONFLICT DO NOTHING;
END;
