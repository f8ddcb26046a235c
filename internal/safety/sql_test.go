package safety

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/resilvet/resilvet/passes/model"
)

var statements = map[model.Safety][]string{
	model.Read: {
		"SELECT n FROM t WHERE k = 1",
		"select count(*) from t",
		"SELECT n FROM t WHERE k = 1 FOR UPDATE",
		"SELECT EXISTS (SELECT 1 FROM t)",
		"SELECT 'INSERT INTO t (n) VALUES (1)' FROM t",
		"-- INSERT\n/* UPDATE; */ SELECT 1;",
		"(SELECT n FROM t) UNION (SELECT n FROM u)",
		"WITH x AS (SELECT n FROM t FOR UPDATE) SELECT * FROM x",
		"WITH x AS (SELECT n FROM t FOR NO KEY UPDATE) SELECT * FROM x",
		"SHOW TABLES",
		"COPY (SELECT n FROM t) TO STDOUT",
	},
	model.Safe: {
		"INSERT INTO t (k, n) VALUES ($1, $2) ON CONFLICT DO NOTHING",
		"INSERT INTO t (k, n) VALUES ($1, $2) ON CONFLICT (k) DO UPDATE SET n = excluded.n",
		"INSERT INTO t (k, n) VALUES ($1, $2) ON CONFLICT (k) DO UPDATE SET n = excluded.n + 1",
		"INSERT INTO t (id, k) VALUES (gen_random_uuid(), $1) ON CONFLICT (k) DO NOTHING",
		"INSERT IGNORE INTO t (k, n) VALUES (?, ?)",
		"INSERT INTO t (k, n) VALUES (?, ?) ON DUPLICATE KEY UPDATE n = VALUES(n)",
		"INSERT INTO t (k, n) VALUES (?, ?) ON DUPLICATE KEY UPDATE k = k",
		"INSERT INTO t (id, k) VALUES (UUID(), ?) ON DUPLICATE KEY UPDATE k = k", // the key that conflicts may be k
		"INSERT INTO t (id, n) VALUES ($1, $2) ON CONFLICT (id) DO NOTHING",
		"INSERT OR IGNORE INTO t (k, n) VALUES (?, ?)",
		"INSERT OR REPLACE INTO t (k, n) VALUES (?, ?)",
		"REPLACE INTO t (k, n) VALUES (?, ?)",
		"INSERT INTO t (k) SELECT 1 WHERE NOT EXISTS (SELECT 1 FROM t WHERE k = 1)",
		"MERGE INTO t USING u ON t.k = u.k WHEN MATCHED THEN UPDATE SET n = u.n + 1 WHEN NOT MATCHED THEN INSERT (k, n) VALUES (u.k, u.n)",
		"UPDATE t SET n = 7",
		"UPDATE t SET n = COALESCE(n, 3)",
		"UPDATE t SET n = n | 4",
		"UPDATE t SET n = CASE WHEN $3 = -1 THEN n ELSE $3 END",
		"UPDATE t SET n = CASE WHEN n < $1 - 1 THEN 0 WHEN k THEN n ELSE -1 END",
		"UPDATE t SET n = GREATEST(n, 30)",
		"UPDATE t SET n = GREATEST(n, $1 + 30)",
		"UPDATE t SET n = COALESCE(n, -1)",
		"UPDATE t SET n = m + 1",
		"UPDATE t SET n = u.n + 1 FROM u WHERE u.k = t.k",
		"UPDATE t SET s = 's + 1'",
		"UPDATE t SET n = n + 1 WHERE n = 10",
		"UPDATE t SET n = n + 1, s = 'done' WHERE s = 'a'",
		"UPDATE t SET n = n + 1, version = version + 1 WHERE k = $1 AND version = $2",
		"UPDATE t SET n = n + 1, paid_at = now() WHERE paid_at IS NULL",
		"UPDATE t SET n = n + 1, paid = true WHERE NOT paid",
		"UPDATE t SET updated_at = now()",
		"UPDATE t SET doc = doc || $1::jsonb",
		"UPDATE t SET n = 7 WHERE id = 1 LIMIT 1",
		"DELETE FROM t WHERE k = 1",
		"DELETE FROM t WHERE id = ? LIMIT 1",
		"DELETE FROM t WHERE ends < now() LIMIT 1000", // a batch of what is to go anyway
		"TRUNCATE t",
		"CREATE TABLE IF NOT EXISTS t (n int)",
		"DROP TABLE IF EXISTS t",
		"SELECT 1; UPDATE t SET n = 7",
	},
	model.Unsafe: {
		"INSERT INTO t (n) VALUES ($1)",
		"insert into t(n) values (?) returning id",
		"INSERT INTO t (s) VALUES ('ON CONFLICT DO NOTHING')",
		"INSERT INTO t (n) VALUES (1) -- ON CONFLICT DO NOTHING",
		"INSERT INTO t (n) SELECT n FROM u",
		"INSERT INTO t SET n = 1",
		"INSERT INTO t DEFAULT VALUES",
		"INSERT OR ABORT INTO t (n) VALUES (?)",
		"INSERT INTO t (n) VALUES ($1) ON CONFLICT (id) DO NOTHING", // the id is generated, so nothing conflicts
		"INSERT INTO t (k, n) VALUES ($1, $2) ON CONFLICT (k) DO UPDATE SET n = t.n + excluded.n",
		"INSERT INTO t (k, n) VALUES (?, ?) ON DUPLICATE KEY UPDATE n = n + VALUES(n)",
		"INSERT INTO t (id, n) VALUES (gen_random_uuid(), $1) ON CONFLICT (id) DO NOTHING",
		"MERGE INTO t USING u ON t.k = u.k WHEN MATCHED THEN UPDATE SET n = t.n + u.n",
		"UPDATE t SET n = n + 1",
		"UPDATE t SET n=n+1",
		"UPDATE app.t AS a SET n = a.n + u.n FROM u WHERE u.k = a.k",
		"UPDATE … SET n = t.n * 1.5",
		"UPDATE t SET n = n -1",
		"UPDATE t SET n=n+?",
		"UPDATE t SET n = 1 + n",
		"UPDATE t SET n = n/2",
		"UPDATE t SET n = CASE WHEN n > 0 THEN n - 1 ELSE 0 END",
		"UPDATE t SET n = CASE WHEN k THEN 0 ELSE n + 1 END",
		"UPDATE `t` SET `n` = `n` + 1",
		`UPDATE "t" SET "n" = "t"."n" + 1`,
		"UPDATE t SET n = COALESCE(n, 0) + 1",
		"UPDATE t SET n = GREATEST(n - 1, 0)",
		"UPDATE t SET s = s || 'x'",
		"UPDATE t SET s = CONCAT(s, 'x')",
		"UPDATE t SET n = NOT n",
		"UPDATE t SET a = array_append(a, $1)",
		"UPDATE t SET n = n - 1 WHERE n >= 1",
		"UPDATE t SET n = n + 1, s = 'a' WHERE s = 'a'",
		"UPDATE t SET n = n + 1 WHERE n = 10 OR k = 1",
		"UPDATE jobs SET owner = ? WHERE owner IS NULL LIMIT 1",
		"DELETE FROM t LIMIT 1",
		"DELETE FROM t WHERE id IN (SELECT id FROM t ORDER BY id LIMIT 1)",
		"WITH x AS (INSERT INTO t (n) VALUES (1) RETURNING id) SELECT id FROM x",
		"WITH x AS (DELETE FROM u WHERE k = 1) INSERT INTO t (n) VALUES (1)",
		"COPY t FROM STDIN",
		"LOAD DATA INFILE 'rows.csv' INTO TABLE t",
		"NOTIFY orders",
		"DELETE FROM t WHERE k = 1; INSERT INTO u (n) VALUES (1); SELECT 1",
	},
	model.Unresolved: {
		"",
		"…",
		"CALL settle(1)",
		"COPY INTO t FROM @stage",
		"DO $$ BEGIN PERFORM settle(1); END $$",
		"SELECT settle($1)",
		"SELECT nextval('ids')",
		"UPDATE t …",
		"INSERT INTO t (n) VALUES (1) …",
		"INSERT INTO t VALUES (1, 2)",
	},
}

func TestOfSQL(t *testing.T) {
	for want, texts := range statements {
		for _, text := range texts {
			assert.Equal(t, want, OfSQL(text).Safety, text)
		}
	}
}

// The model hands over whatever part of a statement it could work out.
func TestOfSQLTakesAnyPartOfAStatement(t *testing.T) {
	for _, texts := range statements {
		for _, text := range texts {
			words := strings.Fields(strings.NewReplacer("(", " ( ", ")", " ) ", ",", " , ").Replace(text))
			for from := range words {
				for to := from; to < len(words); to++ {
					part := strings.Join(words[:from], " ") + " " + strings.Join(words[to:], " ")
					assert.NotPanics(t, func() { OfSQL(part) }, part)
				}
				head := strings.Join(words[:from], " ")
				assert.NotPanics(t, func() { OfSQL(head) }, head)
			}
		}
	}
}

func TestOfSQLFindsTheID(t *testing.T) {
	for text, want := range map[string]int{
		"INSERT INTO notes (body) VALUES ($1)":                      -1,
		"INSERT INTO notes (user_id, body) VALUES ($1, $2)":         -1,
		"INSERT INTO notes (id, body) VALUES (DEFAULT, $1)":         -1,
		"INSERT INTO notes (id, body) VALUES (uuid(), ?)":           -1,
		"INSERT INTO notes (id, body) VALUES (nextval('ids'), $1)":  -1,
		"INSERT INTO notes (id, body) VALUES ($1, $2)":              0,
		"INSERT INTO notes (body, id) VALUES ($2, $1)":              0,
		"INSERT INTO app.notes (body, note_id) VALUES (?, ?)":       1,
		"INSERT INTO notes (body, idempotency_key) VALUES ($1, $2)": 1,
		"INSERT INTO notes (at, id) VALUES (now(), ?)":              AnyArg,
		"INSERT INTO notes SET body = ?, id = ?":                    AnyArg,
		"INSERT INTO notes (id, body) VALUES (:id, :body)":          AnyArg,
	} {
		assert.Equal(t, want, OfSQL(text).IDArg, text)
	}
}

func TestOfSQLNamesTheStatement(t *testing.T) {
	for text, want := range map[string]string{
		"insert into notes (body) values (?)":                      "INSERT INTO notes",
		"UPDATE pages SET title = ?":                               "UPDATE pages",
		"UPDATE pages SET visits = visits + 1":                     "UPDATE pages, which changes visits by its own value,",
		"WITH x AS (INSERT INTO notes (body) VALUES (1)) SELECT 1": "INSERT INTO notes",
		"…": "the statement",
	} {
		assert.Equal(t, want, OfSQL(text).Summary)
	}
}

func TestOfSQLFindsWhatIsCleared(t *testing.T) {
	for text, want := range map[string]string{
		"DELETE FROM grants WHERE user_id = $1": "grants",
		"TRUNCATE grants":                       "grants",
		"TRUNCATE TABLE grants":                 "grants",
		"DELETE FROM grants LIMIT 1":            "",
		"UPDATE grants SET role = NULL":         "",
	} {
		s := OfSQL(text)
		assert.Equal(t, want, s.Table, text)
		assert.Equal(t, want != "", s.Clears, text)
	}
}

func TestPins(t *testing.T) {
	assert.True(t, Pins("id = ? AND version = ?", "Version"))
	assert.False(t, Pins("id = ? OR version = ?", "version"))
	assert.False(t, Pins("id = ? AND stock >= ?", "stock"))
}

func TestOfDynamoUpdate(t *testing.T) {
	for expression, want := range map[string]model.Safety{
		"SET #n = :n":                     model.Safe,
		"SET n = if_not_exists(n, :zero)": model.Safe,
		"REMOVE n":                        model.Safe,
		"ADD tags :tags":                  model.Safe,
		"SET #n = #n + :one":              model.Unsafe,
		"SET n = if_not_exists(n, :zero) + :one REMOVE draft": model.Unsafe,
		"SET log = list_append(log, :entry)":                  model.Unsafe,
		"SET …":                                               model.Unresolved,
	} {
		assert.Equal(t, want, OfDynamoUpdate(expression, "", false), expression)
	}
	assert.Equal(t, model.Unsafe, OfDynamoUpdate("ADD n :one", "", true))

	for condition, want := range map[string]model.Safety{
		"attribute_exists(pk)":              model.Unsafe,
		"#n >= :n AND attribute_exists(pk)": model.Unsafe,
		"attribute_not_exists(receipt)":     model.Unresolved,
		"#n >= :n AND revision = :seen":     model.Unresolved,
		"revision >= :seen":                 model.Unresolved,
		"…":                                 model.Unresolved,
	} {
		assert.Equal(t, want, OfDynamoUpdate("SET #n = #n - :n", condition, false), condition)
	}
}

func TestOfSQLFindsClaims(t *testing.T) {
	for statement, want := range map[string]bool{
		"INSERT INTO inbox (m) VALUES ($1) ON CONFLICT DO NOTHING RETURNING m":                  true,
		"UPDATE holds SET state = 'free' WHERE id = $1 AND state = 'held' RETURNING item":       true,
		"DELETE FROM outbox WHERE id = $1 RETURNING body":                                       true,
		"INSERT INTO inbox (m) VALUES ($1) ON CONFLICT (m) DO UPDATE SET seen = $2 RETURNING m": false,
		"UPDATE holds SET state = 'free' WHERE id = $1 RETURNING item":                          false,
		"DELETE FROM outbox WHERE id = $1":                                                      false,
	} {
		assert.Equal(t, want, OfSQL(statement).Claims, statement)
	}
}

func TestOfSQLTrustsWhatAClaimFeeds(t *testing.T) {
	const rest = " RETURNING body) INSERT INTO dead (body) SELECT body FROM moved"
	assert.Equal(t, model.Unresolved, OfSQL("WITH moved AS (DELETE FROM outbox WHERE id = $1"+rest).Safety)
	assert.Equal(t, model.Unsafe, OfSQL("WITH moved AS (UPDATE outbox SET seen = true WHERE id = $1"+rest).Safety)
}

func TestOfSQLTakesATablesUUIDForItsID(t *testing.T) {
	assert.Equal(t, 0, OfSQL("INSERT INTO payments (payment_uuid, n) VALUES ($1, $2)").IDArg)
	assert.Equal(t, -1, OfSQL("INSERT INTO payments (order_uuid, n) VALUES ($1, $2)").IDArg)
}
