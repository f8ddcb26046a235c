// Package shop is silent: the client has a timeout.
package shop

import (
	"net/http"

	"example.com/cases/notimeout/far_client_once/good/api"
	"example.com/cases/notimeout/far_client_once/good/dial"
)

func Orders() (*http.Response, error) {
	return api.Get(dial.Client(), "/orders")
}

func Stock() (*http.Response, error) {
	return api.Get(dial.Client(), "/stock")
}
