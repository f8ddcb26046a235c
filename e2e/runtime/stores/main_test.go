// Package stores tests the idempotency stores on real databases: SQLite always,
// and PostgreSQL under the build tag "integration".
package stores

import (
	"context"
	"database/sql"
	"log"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"

	_ "github.com/jackc/pgx/v5/stdlib"
	"github.com/stretchr/testify/require"
	_ "modernc.org/sqlite"

	"github.com/resilvet/resilvet/runtime/idempotency"
)

func TestMain(m *testing.M) {
	if spec := os.Getenv(serverEnv); spec != "" {
		log.Fatal(serve(spec))
	}
	m.Run()
	for _, stop := range slices.Backward(atExit) {
		stop()
	}
}

// atExit stops what the tests share.
var atExit []func()

// A database is the address of an empty database, and how to use it.
type database struct {
	Driver, DSN string
	Config      idempotency.SQLConfig
}

// engines makes a new database of each kind.
var engines = map[string]func(*testing.T) database{
	"sqlite": func(t *testing.T) database {
		dsn := filepath.Join(t.TempDir(), "shop.db") + "?_pragma=busy_timeout(30000)&_pragma=journal_mode(wal)&_pragma=synchronous(off)"
		return database{"sqlite", dsn, idempotency.SQLConfig{Dialect: idempotency.SQLite}}
	},
}

// eachDatabase runs test on every engine, with and without transactions.
func eachDatabase(t *testing.T, test func(*testing.T, database)) {
	for engine, create := range engines {
		for mode, transactional := range map[string]bool{"plain": false, "transactional": true} {
			t.Run(engine+"/"+mode, func(t *testing.T) {
				d := create(t)
				d.Config.Transactional = transactional
				_, err := d.open(t).ExecContext(t.Context(), "CREATE TABLE ledger (cents INTEGER NOT NULL CHECK (cents > 0))")
				require.NoError(t, err)
				test(t, d)
			})
		}
	}
}

func (d database) open(t *testing.T) *sql.DB {
	db, err := sql.Open(d.Driver, d.DSN)
	require.NoError(t, err)
	db.SetMaxOpenConns(8)
	db.SetMaxIdleConns(8)
	t.Cleanup(func() { db.Close() })
	return db
}

func (d database) count(t *testing.T, table string) (rows int) {
	require.NoError(t, d.open(t).QueryRowContext(t.Context(), "SELECT count(*) FROM "+table).Scan(&rows))
	return rows
}

// A replica is what one server process holds.
type replica struct {
	*idempotency.Store
	db *sql.DB
}

func (d database) replica(t *testing.T) replica {
	db := d.open(t)
	store, err := idempotency.NewSQLStore(t.Context(), db, d.Config)
	require.NoError(t, err)
	return replica{store, db}
}

// book adds a ledger entry, in the store's transaction if there is one.
func (r replica) book(ctx context.Context, cents int) error {
	exec := r.db.ExecContext
	if tx := idempotency.Tx(ctx); tx != nil {
		exec = tx.ExecContext
	}
	_, err := exec(ctx, "INSERT INTO ledger (cents) VALUES ($1)", cents)
	return err
}

func (r replica) bookCharge(ctx context.Context) ([]byte, error) {
	return []byte("receipt"), r.book(ctx, 4999)
}

// together runs n calls of fn at once.
func together(n int, fn func(i int)) {
	gate := make(chan struct{})
	var wg sync.WaitGroup
	for i := range n {
		wg.Go(func() {
			<-gate
			fn(i)
		})
	}
	close(gate)
	wg.Wait()
}
