// Package shop brings one client to two calls that take no context, which is one fault.
package shop

import (
	"net/http"

	"example.com/cases/notimeout/far_client_once/bad/api"
	"example.com/cases/notimeout/far_client_once/bad/dial"
)

func Orders() (*http.Response, error) {
	return api.Get(dial.Client(), "/orders") // want `GET /orders can wait for ever.*dial.Client`
}

func Stock() (*http.Response, error) {
	return api.Get(dial.Client(), "/stock")
}
