// Package rates limits only the connect.
package rates

import (
	"context"
	"net"
	"net/http"
	"time"
)

type Dial = func(ctx context.Context, network, address string) (net.Conn, error)

func Today() (*http.Response, error) {
	dial := (&net.Dialer{Timeout: time.Second}).DialContext
	client := &http.Client{Transport: &http.Transport{DialContext: dial}} // want `GET /today`
	return client.Get("https://rates.example.com/today")
}
