// Package recipients relies on a key that is new in each attempt.
package recipients

import (
	"time"

	"github.com/google/uuid"
	"github.com/jmoiron/sqlx"
)

type Row struct{ Wallet, IdempotencyKey string }

func Renew(db *sqlx.DB, wallet string) (err error) {
	for range 3 {
		row := Row{Wallet: wallet, IdempotencyKey: uuid.NewString()}
		if _, err = db.NamedExec("INSERT INTO recipients (wallet, idempotency_key) VALUES (:wallet, :idempotencykey) ON CONFLICT (idempotency_key) DO NOTHING", row); err == nil { // want `made anew`
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
