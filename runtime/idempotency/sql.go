package idempotency

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"encoding/binary"
	"errors"
	"fmt"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"
)

// A Dialect names a database.
type Dialect int

// The databases that a store can use.
const (
	SQLite Dialect = iota + 1
	PostgreSQL
)

// SQLConfig holds the settings of a store in a database.
type SQLConfig struct {
	// Dialect is required.
	Dialect Dialect
	// TTL is how long a key is kept, from its first use. Zero means 24 hours.
	TTL time.Duration
	// Transactional runs each operation in the transaction that writes its
	// record, so that both commit or neither does, even in a crash. The
	// operation must make all its changes through [Tx]. Leave it false if the
	// operation has effects that a rollback cannot undo.
	Transactional bool
}

// The table's name holds the version of its layout, of the fingerprint, and of
// the encoding of HTTP responses. SQLite numbers $N parameters in the order in
// which they first appear, so each statement brings them in ascending order.
const (
	probeTable  = `SELECT 1 FROM resil_idempotency_v1 WHERE 1 = 0`
	createTable = `CREATE TABLE IF NOT EXISTS resil_idempotency_v1 (
		tenant      TEXT    NOT NULL,
		key         TEXT    NOT NULL,
		owner       BIGINT  NOT NULL,
		fingerprint BYTEA   NOT NULL,
		expires_ms  BIGINT  NOT NULL,
		done        BOOLEAN NOT NULL,
		result      BYTEA,
		PRIMARY KEY (tenant, key))`
	createIndex = `CREATE INDEX IF NOT EXISTS resil_idempotency_v1_expiry ON resil_idempotency_v1 (expires_ms)`

	selectRecord = `SELECT fingerprint, done, result FROM resil_idempotency_v1
		WHERE tenant = $1 AND key = $2 AND expires_ms > $3`
	insertClaim = `INSERT INTO resil_idempotency_v1 (tenant, key, owner, fingerprint, expires_ms, done)
		VALUES ($1, $2, $3, $4, $5, FALSE)
		ON CONFLICT (tenant, key) DO UPDATE SET owner = excluded.owner, fingerprint = excluded.fingerprint,
			expires_ms = excluded.expires_ms, done = FALSE, result = NULL
		WHERE resil_idempotency_v1.expires_ms <= $6`
	completeClaim = `UPDATE resil_idempotency_v1 SET done = TRUE, result = $1 WHERE tenant = $2 AND key = $3 AND owner = $4`
	deleteRecord  = `DELETE FROM resil_idempotency_v1 WHERE tenant = $1 AND key = $2`
	deleteClaim   = deleteRecord + ` AND owner = $3`

	// One claim in purgeEvery deletes more expired records than that many add.
	purgeEvery   = 64
	purgeExpired = `DELETE FROM resil_idempotency_v1 WHERE (tenant, key) IN
		(SELECT tenant, key FROM resil_idempotency_v1 WHERE expires_ms <= $1 LIMIT 256`
	purgeSQLite     = purgeExpired + `)`
	purgePostgreSQL = purgeExpired + ` FOR UPDATE SKIP LOCKED)`
)

// NewSQLStore returns a store that keeps its records in db, in the table
// resil_idempotency_v1, which it creates if it is missing. Any number of
// processes may share the table. Give SQLite a busy timeout.
func NewSQLStore(ctx context.Context, db *sql.DB, c SQLConfig) (*Store, error) {
	if db == nil {
		return nil, errors.New("idempotency: db is nil")
	}
	if c.Dialect != SQLite && c.Dialect != PostgreSQL {
		return nil, fmt.Errorf("idempotency: SQLConfig.Dialect is %d; it must be SQLite or PostgreSQL", c.Dialect)
	}
	if err := setting("SQLConfig.TTL", &c.TTL, defaultTTL); err != nil {
		return nil, err
	}
	d := &database{SQLConfig: c, db: db}
	if err := d.ensureTable(ctx); err != nil {
		return nil, fmt.Errorf("idempotency: create table resil_idempotency_v1: %w", err)
	}
	return &Store{d}, nil
}

type database struct {
	SQLConfig
	db     *sql.DB
	claims atomic.Uint64
	// uncommitted holds this process's transactional claims, by recordID. No
	// query can see them, and on SQLite a duplicate could only wait for one.
	uncommitted sync.Map
}

func (d *database) ensureTable(ctx context.Context) error {
	// Look first: the user may have the table but no right to create one.
	if _, err := d.db.ExecContext(ctx, probeTable); err == nil {
		return nil
	}
	statements := []string{createTable, createIndex}
	if d.Dialect == PostgreSQL {
		// IF NOT EXISTS alone fails when replicas start together.
		statements = []string{fmt.Sprintf("SELECT pg_advisory_xact_lock(%d)", lockID(recordID{})), createTable, createIndex}
	}
	tx, err := d.db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	for _, statement := range statements {
		if _, err := tx.ExecContext(ctx, statement); err != nil {
			return errors.Join(err, rollback(tx))
		}
	}
	return tx.Commit()
}

func (d *database) claim(ctx context.Context, id recordID, fingerprint []byte) (claim, *record, error) {
	// Look first, so that a replay takes no lock.
	if earlier, err := d.lookup(ctx, id); !errors.Is(err, sql.ErrNoRows) {
		return nil, earlier, err
	}
	c := &row{store: d, id: id, owner: rand.Int64(), pending: &record{fingerprint: fingerprint}}
	if d.Transactional {
		if other, taken := d.uncommitted.LoadOrStore(id, c.pending); taken {
			earlier, _ := other.(*record)
			return nil, earlier, nil
		}
	}
	won, err := c.acquire(ctx)
	if won {
		return c, nil, nil
	}
	// An insert that reports an error may have been applied all the same.
	if err != nil || d.Transactional {
		if err := errors.Join(err, settle(ctx, c.release)); err != nil {
			return nil, nil, err
		}
	}
	earlier, err := d.lookup(ctx, id)
	if errors.Is(err, sql.ErrNoRows) {
		return nil, c.pending, nil // the winner has not committed
	}
	return nil, earlier, err
}

func (d *database) lookup(ctx context.Context, id recordID) (*record, error) {
	r := new(record)
	err := d.db.QueryRowContext(ctx, selectRecord, id.tenant, id.key, time.Now().UnixMilli()).Scan(&r.fingerprint, &r.done, &r.result)
	return r, err
}

func (d *database) forget(ctx context.Context, id recordID) error {
	_, err := d.db.ExecContext(ctx, deleteRecord, id.tenant, id.key)
	return err
}

func (d *database) purge(ctx context.Context) error {
	if d.claims.Add(1)%purgeEvery != 1 {
		return nil
	}
	statement := purgeSQLite
	if d.Dialect == PostgreSQL {
		statement = purgePostgreSQL
	}
	_, err := d.db.ExecContext(ctx, statement, time.Now().UnixMilli())
	return err
}

// A row is a claim in the table.
type row struct {
	store       *database
	id          recordID
	owner       int64
	pending     *record
	transaction *sql.Tx
}

// acquire reports whether it won the key.
func (r *row) acquire(ctx context.Context) (won bool, err error) {
	d := r.store
	if err := d.purge(ctx); err != nil {
		return false, err
	}
	if !d.Transactional {
		// An insert cut short could commit unseen, and hold a key that never ran.
		err = settle(ctx, func(ctx context.Context) (err error) {
			won, err = r.insert(ctx)
			return err
		})
		return won, err
	}
	if r.transaction, err = d.db.BeginTx(ctx, nil); err != nil {
		return false, err
	}
	if d.Dialect == PostgreSQL {
		// Without this, the insert would wait for another process's transaction.
		err := r.transaction.QueryRowContext(ctx, "SELECT pg_try_advisory_xact_lock($1)", lockID(r.id)).Scan(&won)
		if !won {
			return false, err
		}
	}
	return r.insert(ctx)
}

func (r *row) insert(ctx context.Context) (won bool, err error) {
	now := time.Now()
	return r.write(ctx, insertClaim, r.id.tenant, r.id.key, r.owner, r.pending.fingerprint, now.Add(r.store.TTL).UnixMilli(), now.UnixMilli())
}

func (r *row) tx() *sql.Tx { return r.transaction }

func (r *row) complete(ctx context.Context, result []byte) error {
	owned, err := r.write(ctx, completeClaim, result, r.id.tenant, r.id.key, r.owner)
	switch {
	case err != nil:
		return err
	case !owned:
		return errClaimLost
	case r.transaction != nil:
		return r.transaction.Commit()
	}
	return nil
}

func (r *row) release(ctx context.Context) error {
	if !r.store.Transactional {
		_, err := r.write(ctx, deleteClaim, r.id.tenant, r.id.key, r.owner)
		return err
	}
	defer r.store.uncommitted.Delete(r.id)
	if r.transaction == nil {
		return nil
	}
	return rollback(r.transaction)
}

// write runs a statement, and reports whether it changed a row.
func (r *row) write(ctx context.Context, statement string, args ...any) (bool, error) {
	exec := r.store.db.ExecContext
	if r.transaction != nil {
		exec = r.transaction.ExecContext
	}
	result, err := exec(ctx, statement, args...)
	if err != nil {
		return false, err
	}
	n, err := result.RowsAffected()
	return n > 0, err
}

func rollback(tx *sql.Tx) error {
	if err := tx.Rollback(); !errors.Is(err, sql.ErrTxDone) {
		return err
	}
	return nil
}

// lockID names the PostgreSQL advisory lock for a key.
func lockID(id recordID) int64 {
	sum := sha256.Sum256([]byte("resil_idempotency_v1\x00" + id.tenant + "\x00" + id.key))
	return int64(binary.BigEndian.Uint64(sum[:]) >> 1)
}
