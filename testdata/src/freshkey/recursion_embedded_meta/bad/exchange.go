// Package exchange makes a new client order id in every recursive attempt.
package exchange

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"time"
)

type meta struct {
	ClientOrderID string `json:"client_order_id"`
	Nonce         int64  `json:"nonce"`
}

type order struct {
	meta
	Symbol string `json:"symbol"`
}

func Buy(hc *http.Client, symbol string) error { return buy(hc, symbol, 0) }

func buy(hc *http.Client, symbol string, depth int) error {
	body, err := json.Marshal(order{meta{fmt.Sprintf("%x", rand.Uint64()), time.Now().UnixMilli()}, symbol})
	if err != nil {
		return err
	}
	resp, err := hc.Post("https://exchange.example/orders", "application/json", bytes.NewReader(body)) // want `POST /orders.*\b4\b.*recursion.*ClientOrderID.*generator`
	if err != nil {
		if depth == 3 {
			return err
		}
		time.Sleep(time.Second)
		return buy(hc, symbol, depth+1)
	}
	return resp.Body.Close()
}
