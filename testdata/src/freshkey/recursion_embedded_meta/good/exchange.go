// Package exchange passes one client order id down the recursion; only the nonce
// is new.
package exchange

import (
	"bytes"
	"encoding/json"
	"net/http"
	"time"

	"github.com/google/uuid"
)

type meta struct {
	ClientOrderID string `json:"client_order_id"`
	Nonce         int64  `json:"nonce"`
}

type order struct {
	meta
	Symbol string `json:"symbol"`
}

func Buy(hc *http.Client, symbol string) error { return buy(hc, symbol, uuid.NewString(), 0) }

func buy(hc *http.Client, symbol, id string, depth int) error {
	body, err := json.Marshal(order{meta{id, time.Now().UnixMilli()}, symbol})
	if err != nil {
		return err
	}
	resp, err := hc.Post("https://exchange.example/orders", "application/json", bytes.NewReader(body))
	if err != nil {
		if depth == 3 {
			return err
		}
		time.Sleep(time.Second)
		return buy(hc, symbol, id, depth+1)
	}
	return resp.Body.Close()
}
