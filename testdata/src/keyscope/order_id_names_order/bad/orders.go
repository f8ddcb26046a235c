// Package orders places two orders under one client order id.
package orders

import (
	"net/http"
	"net/url"

	"github.com/google/uuid"
)

func post(hc *http.Client, path, id, symbol string) error {
	resp, err := hc.PostForm("https://venue.example.com"+path, url.Values{"clientOrderId": {id}, "symbol": {symbol}})
	if err != nil {
		return err
	}
	return resp.Body.Close()
}

func Trade(hc *http.Client, symbol string) error {
	id := uuid.NewString()
	if err := post(hc, "/spot/orders", id, symbol); err != nil {
		return err
	}
	return post(hc, "/margin/orders", id, symbol) // want `POST /margin/orders.*POST /spot/orders`
}
