// Package tickets makes a call for each row that a query has put in its model.
package tickets

import (
	"net/http"

	"github.com/go-pg/pg/v10"
)

type Payment struct{ Hook string }

func Escalate(db *pg.DB) error {
	var stuck []Payment
	if err := db.Model(&stuck).Where("state = 'stuck'").Select(); err != nil {
		return err
	}
	for _, p := range stuck {
		if _, err := http.Get(p.Hook); err != nil { // want `can wait for ever`
			return err
		}
	}
	return nil
}
