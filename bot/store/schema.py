"""Both databases run these numbered migrations. A released one never changes: add another."""

import re

APPLICATION_ID = int.from_bytes(b"Tabl")  # It marks a database as ours.

# In the first schema, a revision with events was public. An empty list of them took 23 bytes.
_HAS_EVENTS = "(length(events) > 23 OR restores IS NOT NULL)"
_LAST_MOVE = "(SELECT max(at) FROM revisions WHERE table_id = id)"
_IS_A_DEFEAT = "table_id IN (SELECT table_id FROM results WHERE may_be_a_record = 0)"

MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        "CREATE TABLE boxes (hash TEXT PRIMARY KEY, content BLOB NOT NULL)",
        # `record` is the Table; the other columns are there to find it by.
        """CREATE TABLE tables (
            id TEXT PRIMARY KEY,
            guild BIGINT NOT NULL,
            channel BIGINT NOT NULL,
            serial BIGINT NOT NULL,
            status TEXT NOT NULL,
            version BIGINT NOT NULL,
            wake DOUBLE PRECISION,
            box TEXT NOT NULL REFERENCES boxes,
            record BLOB NOT NULL,
            board_message BIGINT,
            board_at DOUBLE PRECISION,
            board_revision BIGINT
        )""",
        "CREATE UNIQUE INDEX one_game_a_channel ON tables (channel) WHERE status = 'running'",
        "CREATE INDEX running_by_guild ON tables (guild) WHERE status = 'running'",
        "CREATE INDEX tables_by_channel ON tables (channel, serial)",
        "CREATE INDEX tables_by_box ON tables (box)",
        "CREATE INDEX tables_by_wake ON tables (wake, guild)",
        """CREATE TABLE revisions (
            table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
            number BIGINT NOT NULL,
            at DOUBLE PRECISION NOT NULL,
            person BIGINT,
            origin TEXT NOT NULL,
            moves BLOB NOT NULL,
            events BLOB NOT NULL,
            position BLOB NOT NULL,
            restores BIGINT,
            PRIMARY KEY (table_id, number)
        )""",
        f"CREATE INDEX public_revisions ON revisions (table_id, number) WHERE {_HAS_EVENTS}",
        # It lists every table that has ever named a person, so that they can be forgotten.
        """CREATE TABLE attendance (
            table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
            person BIGINT NOT NULL,
            PRIMARY KEY (table_id, person)
        )""",
        "CREATE INDEX attendance_by_person ON attendance (person)",
        # Results outlive their tables.
        """CREATE TABLE results (
            table_id TEXT NOT NULL,
            seat BIGINT NOT NULL,
            guild BIGINT NOT NULL,
            game TEXT NOT NULL,
            variant TEXT NOT NULL,
            box_mark TEXT NOT NULL,
            hinted BIGINT NOT NULL,
            with_computers BIGINT NOT NULL,
            at DOUBLE PRECISION NOT NULL,
            person BIGINT,
            name TEXT NOT NULL,
            computer BIGINT NOT NULL,
            score BIGINT NOT NULL,
            won BIGINT NOT NULL,
            PRIMARY KEY (table_id, seat)
        )""",
        "CREATE INDEX results_by_guild ON results (guild)",
        "CREATE INDEX results_by_person ON results (person, guild)",
        """CREATE TABLE server_boxes (
            guild BIGINT NOT NULL,
            game TEXT NOT NULL,
            in_use BLOB,
            proposed_mark TEXT NOT NULL,
            proposed BLOB,
            PRIMARY KEY (guild, game)
        )""",
        "CREATE TABLE unreminded (person BIGINT PRIMARY KEY)",
    ),
    (
        "DROP INDEX public_revisions",
        "ALTER TABLE revisions ADD COLUMN is_public BIGINT NOT NULL DEFAULT 1",
        f"UPDATE revisions SET is_public = 0 WHERE NOT {_HAS_EVENTS}",
        "CREATE INDEX public_revisions ON revisions (table_id, number) WHERE is_public = 1",
        "ALTER TABLE tables DROP COLUMN board_revision",
        # Tables with a move within the hour wake soon, since their board may be stale.
        f"""UPDATE tables SET wake = {_LAST_MOVE} + 20
            WHERE status = 'running' AND wake <= {_LAST_MOVE} + 3601""",
        # A private table is played in panels alone, and takes no channel's place.
        "ALTER TABLE tables ADD COLUMN private BIGINT NOT NULL DEFAULT 0",
        "DROP INDEX one_game_a_channel",
        """CREATE UNIQUE INDEX one_game_a_channel ON tables (channel)
            WHERE status = 'running' AND private = 0""",
        # Earlier results keep the defaults, which mean "not known".
        "ALTER TABLE results ADD COLUMN deal TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE results ADD COLUMN level TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE results ADD COLUMN conceded BIGINT NOT NULL DEFAULT 0",
        "ALTER TABLE results ADD COLUMN both_sides BIGINT NOT NULL DEFAULT 0",
        "ALTER TABLE results ADD COLUMN stood_in BIGINT NOT NULL DEFAULT 0",
        "ALTER TABLE results ADD COLUMN played_out BIGINT NOT NULL DEFAULT 1",
        "CREATE INDEX results_by_score ON results (guild, game, variant, box_mark, score)",
        "DROP INDEX results_by_guild",
        # The leaderboard is kept up to date from the results. A period is a month or 'all'.
        "ALTER TABLE results ADD COLUMN tallied BIGINT NOT NULL DEFAULT 0",
        "CREATE INDEX results_to_tally ON results (guild, at) WHERE tallied = 0 AND seat = 0",
        """CREATE TABLE ratings (
            person BIGINT NOT NULL,
            guild BIGINT NOT NULL,
            period TEXT NOT NULL,
            game TEXT NOT NULL,
            mu DOUBLE PRECISION NOT NULL,
            sigma DOUBLE PRECISION NOT NULL,
            games BIGINT NOT NULL,
            points BIGINT NOT NULL,
            PRIMARY KEY (person, guild, period, game)
        )""",
        "CREATE INDEX ratings_by_points ON ratings (guild, period, game, points)",
        """CREATE TABLE records (
            guild BIGINT NOT NULL,
            period TEXT NOT NULL,
            game TEXT NOT NULL,
            variant TEXT NOT NULL,
            table_id TEXT NOT NULL,
            score BIGINT NOT NULL,
            PRIMARY KEY (guild, period, game, variant)
        )""",
        """CREATE TABLE deals (
            game TEXT NOT NULL,
            day BIGINT NOT NULL,
            seed BIGINT NOT NULL,
            expert BLOB,
            PRIMARY KEY (game, day)
        )""",
        # A person has one counted try at a daily deal. `entries` puts it on servers' lists.
        """CREATE TABLE tries (
            person BIGINT NOT NULL,
            game TEXT NOT NULL,
            day BIGINT NOT NULL,
            table_id TEXT NOT NULL,
            showing BLOB,
            streak BIGINT NOT NULL DEFAULT 0,
            PRIMARY KEY (person, game, day)
        )""",
        """CREATE TABLE entries (
            guild BIGINT NOT NULL,
            game TEXT NOT NULL,
            day BIGINT NOT NULL,
            person BIGINT NOT NULL,
            name TEXT NOT NULL,
            shared BIGINT NOT NULL DEFAULT 0,
            PRIMARY KEY (guild, game, day, person)
        )""",
        # A row stands for the try of someone who was forgotten, until that day is over.
        "CREATE TABLE spent_tries (mark TEXT PRIMARY KEY, day BIGINT NOT NULL)",
        "CREATE INDEX entries_by_person ON entries (person, guild)",
        # These private messages follow their table, for as long as their token lasts.
        """CREATE TABLE panels (
            message BIGINT PRIMARY KEY,
            table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
            person BIGINT NOT NULL,
            locale TEXT NOT NULL,
            payload TEXT NOT NULL,
            live BIGINT NOT NULL,
            token TEXT NOT NULL,
            is_answer BIGINT NOT NULL,
            until DOUBLE PRECISION NOT NULL
        )""",
        "CREATE INDEX panels_by_table ON panels (table_id)",
        "CREATE INDEX panels_by_person ON panels (person)",
        "CREATE INDEX panels_by_age ON panels (until)",
        """CREATE TABLE servers (
            guild BIGINT PRIMARY KEY,
            locale TEXT NOT NULL DEFAULT '',
            always_threads BIGINT NOT NULL DEFAULT 0,
            left_at DOUBLE PRECISION,
            returned_at DOUBLE PRECISION NOT NULL DEFAULT 0
        )""",
        # From now on, `guild` in results and server_boxes may also be a direct conversation.
        """INSERT INTO servers (guild) SELECT guild FROM tables
            UNION SELECT guild FROM results UNION SELECT guild FROM server_boxes""",
        "CREATE INDEX tables_by_guild ON tables (guild)",
        # Its one row counts the erasures since unused space was last scrubbed.
        "CREATE TABLE traces (id BIGINT PRIMARY KEY, count BIGINT NOT NULL)",
    ),
    (
        """CREATE TABLE emoji_sets (
            game TEXT PRIMARY KEY,
            source TEXT NOT NULL,
            names TEXT NOT NULL
        )""",
        """CREATE TABLE start_choices (
            person BIGINT NOT NULL,
            game TEXT NOT NULL,
            choices BLOB NOT NULL,
            PRIMARY KEY (person, game)
        )""",
        # Each box has its own ratings and records. Earlier ones were all set with ours.
        "ALTER TABLE ratings RENAME TO earlier_ratings",
        """CREATE TABLE ratings (
            person BIGINT NOT NULL,
            guild BIGINT NOT NULL,
            period TEXT NOT NULL,
            game TEXT NOT NULL,
            box_mark TEXT NOT NULL,
            mu DOUBLE PRECISION NOT NULL,
            sigma DOUBLE PRECISION NOT NULL,
            games BIGINT NOT NULL,
            points BIGINT NOT NULL,
            PRIMARY KEY (person, guild, period, game, box_mark)
        )""",
        """INSERT INTO ratings SELECT person, guild, period, game, '', mu, sigma, games, points
            FROM earlier_ratings""",
        "DROP TABLE earlier_ratings",
        "CREATE INDEX ratings_by_points ON ratings (guild, period, game, box_mark, points)",
        "ALTER TABLE records RENAME TO earlier_records",
        """CREATE TABLE records (
            guild BIGINT NOT NULL,
            period TEXT NOT NULL,
            game TEXT NOT NULL,
            variant TEXT NOT NULL,
            table_id TEXT NOT NULL,
            score BIGINT NOT NULL,
            box_mark TEXT NOT NULL,
            PRIMARY KEY (guild, period, game, variant, box_mark)
        )""",
        "INSERT INTO records SELECT *, '' FROM earlier_records",
        "DROP TABLE earlier_records",
        """CREATE TABLE box_drafts (
            person BIGINT NOT NULL,
            game TEXT NOT NULL,
            box BLOB,
            refused BLOB,
            PRIMARY KEY (person, game)
        )""",
        # A person has the box that they last previewed there, and the one sent to the managers.
        """CREATE TABLE box_proposals (
            guild BIGINT NOT NULL,
            game TEXT NOT NULL,
            person BIGINT NOT NULL,
            is_sent BIGINT NOT NULL,
            name TEXT NOT NULL,
            mark TEXT NOT NULL,
            box BLOB,
            PRIMARY KEY (guild, game, person, is_sent)
        )""",
        "CREATE INDEX box_proposals_by_person ON box_proposals (person)",
        """INSERT INTO box_proposals
            SELECT guild, game, 0, 0, '', proposed_mark, proposed FROM server_boxes""",
        "ALTER TABLE server_boxes DROP COLUMN proposed_mark",
        "ALTER TABLE server_boxes DROP COLUMN proposed",
        # A keepsake outlives its table. `children` holds names that only this person may read.
        """CREATE TABLE keepsakes (
            table_id TEXT NOT NULL,
            person BIGINT NOT NULL,
            game TEXT NOT NULL,
            at DOUBLE PRECISION NOT NULL,
            name TEXT NOT NULL,
            children TEXT NOT NULL,
            with_computers BIGINT NOT NULL,
            figures BLOB NOT NULL,
            PRIMARY KEY (table_id, person)
        )""",
        "CREATE INDEX keepsakes_by_person ON keepsakes (person)",
        # Earlier results have no place, which 0 says.
        "ALTER TABLE results ADD COLUMN place BIGINT NOT NULL DEFAULT 0",
        "ALTER TABLE results ADD COLUMN awarded BIGINT NOT NULL DEFAULT 0",
        # A defeat is no record. Where one was kept, the results are tallied for records again.
        "ALTER TABLE results ADD COLUMN may_be_a_record BIGINT NOT NULL DEFAULT 1",
        """UPDATE results SET may_be_a_record = 0
            WHERE game = 'affames' AND won = 0 AND variant NOT LIKE 'survival%'""",
        f"""UPDATE results SET tallied = 0 WHERE game = 'affames' AND won = 1
            AND (guild, variant) IN (SELECT guild, variant FROM records WHERE {_IS_A_DEFEAT})""",
        f"DELETE FROM records WHERE {_IS_A_DEFEAT}",
        # Two people's games of one day, under a mark that does not name them.
        """CREATE TABLE pairings (
            mark TEXT NOT NULL,
            number BIGINT NOT NULL,
            day BIGINT NOT NULL,
            table_id TEXT NOT NULL,
            pair TEXT NOT NULL,
            PRIMARY KEY (mark, number)
        )""",
        "CREATE INDEX pairings_by_table ON pairings (table_id)",
        "ALTER TABLE servers ADD COLUMN served_at DOUBLE PRECISION",
        """CREATE TABLE outages (
            guild BIGINT NOT NULL,
            since DOUBLE PRECISION NOT NULL,
            until DOUBLE PRECISION NOT NULL,
            PRIMARY KEY (guild, since)
        )""",
        "INSERT INTO outages SELECT guild, 0, returned_at FROM servers WHERE returned_at > 0",
        "ALTER TABLE servers DROP COLUMN returned_at",
        "UPDATE servers SET served_at = left_at",
        # A timed table shows a deadline, which an outage moves.
        "ALTER TABLE tables ADD COLUMN is_timed BIGINT NOT NULL DEFAULT 0",
        "CREATE INDEX timed_tables ON tables (guild) WHERE is_timed = 1",
        "ALTER TABLE deals ADD COLUMN state BLOB",
        # An earlier try is put at the end of its day, which gives its streak the most time.
        "ALTER TABLE tries ADD COLUMN began_at DOUBLE PRECISION NOT NULL DEFAULT 0",
        "UPDATE tries SET began_at = (day + 1) * 86400 - 1",
        "CREATE INDEX results_by_time ON results (guild, at, table_id, seat)",
        "CREATE TABLE forgettings (salt TEXT PRIMARY KEY)",
        """CREATE TABLE archives (
            table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
            content BLOB NOT NULL
        )""",
        # A guest table is on a server that lacks the bot, and is not deleted with its data.
        "ALTER TABLE tables ADD COLUMN is_guest BIGINT NOT NULL DEFAULT 0",
        "ALTER TABLE servers ADD COLUMN commands TEXT NOT NULL DEFAULT ''",
        # `record` is the Tournament; the other columns are there to find it by.
        """CREATE TABLE tournaments (
            id TEXT PRIMARY KEY,
            version BIGINT NOT NULL,
            wake DOUBLE PRECISION,
            record BLOB NOT NULL,
            is_over BIGINT NOT NULL,
            begins_at DOUBLE PRECISION NOT NULL,
            message BIGINT NOT NULL,
            guild BIGINT NOT NULL,
            channel BIGINT NOT NULL
        )""",
        "CREATE UNIQUE INDEX one_tournament_a_channel ON tournaments (channel) WHERE is_over = 0",
        "CREATE INDEX tournaments_by_guild ON tournaments (guild, is_over, begins_at DESC)",
        "CREATE INDEX tournaments_by_wake ON tournaments (wake, guild)",
        """CREATE TABLE tournament_people (
            tournament TEXT NOT NULL REFERENCES tournaments ON DELETE CASCADE,
            person BIGINT NOT NULL,
            PRIMARY KEY (tournament, person)
        )""",
        "CREATE INDEX tournament_people_by_person ON tournament_people (person)",
    ),
)

_CREATED = re.findall(r"CREATE TABLE (\w+)", " ".join(map(" ".join, MIGRATIONS)))
# Each comes after those that it refers to. One that was rebuilt is listed once.
TABLES: list[str] = [name for n, name in enumerate(_CREATED) if name not in _CREATED[n + 1 :]]
