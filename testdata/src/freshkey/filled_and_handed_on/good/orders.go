// Package orders is silent: the first attempt fills the id, and hands the filled order to the next.
package orders

import (
	"net/http"
	"net/url"
	"time"

	"github.com/google/uuid"
)

type Order struct{ Ref, Symbol string }

var client = &http.Client{Timeout: time.Second}

func Buy(order Order) error { return place(order, 3) }

func place(order Order, left int) error {
	if order.Ref == "" {
		order.Ref = uuid.NewString()
	}
	_, err := client.PostForm("https://broker.example.com/orders", url.Values{"client_order_id": {order.Ref}})
	if err != nil && left > 0 {
		time.Sleep(time.Second)
		return place(order, left-1)
	}
	return err
}
