// Package shipping never sets the flag that it tests.
package shipping

import (
	"database/sql"
	"log"
	"time"
)

type Mailer interface {
	SendEmail(to string) error
}

type Order struct {
	Buyer string
	Told  bool
	State string
}

func (o *Order) markTold() { o.Told = true }

func Ship(db *sql.DB, mailer Mailer, order *Order) error {
	return again(func() error {
		if !order.Told {
			if err := mailer.SendEmail(order.Buyer); err != nil { // want `mailer\.SendEmail is tried up to 3 times by the loop in again`
				log.Print(err)
			}
		}
		_, err := db.Exec("DELETE FROM carts WHERE buyer = $1", order.Buyer)
		return err
	})
}

func again(fn func() error) (err error) {
	for range 3 {
		if err = fn(); err == nil {
			return nil
		}
		time.Sleep(time.Second)
	}
	return err
}
