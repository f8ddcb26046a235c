// Package orders fills a copy's id, and hands the next attempt the order as it came.
package orders

import (
	"net/http"
	"net/url"
	"time"

	"github.com/google/uuid"
)

type Order struct{ Ref, Symbol string }

var client = &http.Client{Timeout: time.Second}

func Buy(symbol string) error { return place(Order{Symbol: symbol}, 3) }

func place(order Order, left int) error {
	filled := order
	if filled.Ref == "" {
		filled.Ref = uuid.NewString()
	}
	_, err := client.PostForm("https://broker.example.com/orders", url.Values{"client_order_id": {filled.Ref}}) // want `made anew each time`
	if err != nil && left > 0 {
		time.Sleep(time.Second)
		return place(order, left-1)
	}
	return err
}
