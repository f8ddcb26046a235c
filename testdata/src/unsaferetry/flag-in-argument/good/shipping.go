// Package shipping is silent: a flag in the order keeps the mail from going twice.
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
			if err := mailer.SendEmail(order.Buyer); err != nil {
				log.Print(err)
			}
			order.Told = true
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
