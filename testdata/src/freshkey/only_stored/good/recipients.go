// Package recipients is silent: the key is only stored, for a later request to send.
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
		if _, err = db.NamedExec("UPDATE recipients SET idempotency_key = :idempotencykey WHERE wallet = :wallet", row); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
