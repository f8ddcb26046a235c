// Package rooms assigns guests to rooms.
//
// The history row is inserted on the pool and not in the transaction, so it
// survives each rollback and every retry adds another.
//
// Constructed.
package rooms

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
)

type Desk struct{ DB *sql.DB }

func (d *Desk) Assign(ctx context.Context, room int, guest string) error {
	for n := 1; ; n++ {
		err := d.assign(ctx, room, guest) // want `INSERT INTO history.*\b5\b.*Desk\.Assign.*UPDATE rooms`
		var pe *pgconn.PgError
		if n == 5 || !as(err, &pe) || pe.Code != "40001" {
			return err
		}
		time.Sleep(time.Duration(n) * 20 * time.Millisecond)
	}
}

func (d *Desk) assign(ctx context.Context, room int, guest string) error {
	tx, err := d.DB.BeginTx(ctx, &sql.TxOptions{Isolation: sql.LevelSerializable})
	if err != nil {
		return err
	}
	defer tx.Rollback()
	if _, err := d.DB.ExecContext(ctx, "INSERT INTO history (room, guest) VALUES ($1, $2)", room, guest); err != nil {
		return err
	}
	if _, err := tx.ExecContext(ctx, "UPDATE rooms SET guest = $2, stays = stays + 1 WHERE id = $1", room, guest); err != nil {
		return err
	}
	return tx.Commit()
}

func as(err error, target any) bool { return errors.As(err, target) }
