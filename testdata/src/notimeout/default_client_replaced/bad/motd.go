// Package motd replaces the default client with one as bare.
package motd

import (
	"net/http"
)

func init() { http.DefaultClient = &http.Client{} } // want `http\.Client has no timeout, and GET /today in Fetch can wait for`

func Fetch() (*http.Response, error) { return http.Get("https://motd.example.com/today") }
