// Package stock is silent: a function named NewTest… serves tests.
package stock

import "net/http"

func NewTestClient() *http.Client {
	return &http.Client{}
}
