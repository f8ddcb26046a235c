// Package tickets is silent: nothing is read into the list, so the call is never made.
package tickets

import (
	"net/http"

	"github.com/go-pg/pg/v10"
)

type Payment struct{ Hook string }

func Escalate(db *pg.DB) error {
	var stuck []Payment
	if err := db.Context().Err(); err != nil {
		return err
	}
	for _, p := range stuck {
		if _, err := http.Get(p.Hook); err != nil {
			return err
		}
	}
	return nil
}
