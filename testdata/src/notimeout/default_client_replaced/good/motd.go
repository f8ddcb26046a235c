// Package motd is silent: the default client is replaced with one that has a timeout.
package motd

import (
	"net/http"
	"time"
)

func init() { http.DefaultClient = &http.Client{Timeout: time.Minute} }

func Fetch() (*http.Response, error) { return http.Get("https://motd.example.com/today") }
