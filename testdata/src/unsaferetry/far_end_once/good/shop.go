// Package shop is silent: the retry repeats a PUT.
package shop

import (
	"net/http"

	"example.com/cases/unsaferetry/far_end_once/good/orders"
)

type sender struct{ hc *http.Client }

func (s sender) Send(method, path string) error {
	req, _ := http.NewRequest(method, "https://shop.example.com"+path, nil)
	resp, err := s.hc.Do(req)
	if err != nil {
		return err
	}
	return resp.Body.Close()
}

func Buy(hc *http.Client) error {
	return orders.Place(sender{hc})
}

func BuyAgain(hc *http.Client) error {
	return orders.Place(sender{hc})
}
