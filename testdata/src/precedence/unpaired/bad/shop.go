// Package shop has three faults of one call. Rules that are not paired all speak.
package shop

import (
	"net/http"
	"strings"
)

func Order(item string) (resp *http.Response, err error) {
	for range 3 { // want `nobackoff: POST /orders`
		resp, err = http.Post("https://shop.example.com/orders", "text/plain", strings.NewReader(item)) // want `notimeout: POST /orders` `unsaferetry: POST /orders`
		if err == nil {
			break
		}
	}
	return resp, err
}
