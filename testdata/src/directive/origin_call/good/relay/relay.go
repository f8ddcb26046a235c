// Package relay stands between the retry and the call.
package relay

import (
	"net/http"

	"example.com/cases/directive/origin_call/good/api"
)

func Order(client *http.Client, item string) (string, error) { return api.Order(client, item) }
