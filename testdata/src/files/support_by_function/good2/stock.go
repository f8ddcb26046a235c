// Package stock is silent: a function named …ForTesting serves tests.
package stock

import "net/http"

func ClientForTesting() *http.Client {
	return &http.Client{}
}
