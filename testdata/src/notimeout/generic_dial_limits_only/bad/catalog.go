// Package catalog limits dial and TLS but not the wait for an answer, and its generic
// getter takes no context.
package catalog

import (
	"encoding/json"
	"net"
	"net/http"
	"time"
)

var client *http.Client

func init() {
	tr := &http.Transport{
		DialContext:         (&net.Dialer{Timeout: 2 * time.Second}).DialContext,
		TLSHandshakeTimeout: 2 * time.Second,
	}
	client = &http.Client{Transport: tr} // want `http\.Client.*GET /titles.*getJSON`
}

func getJSON[T any](addr string) (out T, err error) {
	resp, err := client.Get(addr)
	if err != nil {
		return out, err
	}
	defer resp.Body.Close()
	err = json.NewDecoder(resp.Body).Decode(&out)
	return out, err
}

func Titles(base string) ([]string, error) {
	return getJSON[[]string](base + "/titles")
}
