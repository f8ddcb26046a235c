// Package rates is silent: a loader out of sight is given the settings' address, and may set the timeout.
package rates

import (
	"net/http"
	"time"
)

type settings struct {
	Host    string
	Timeout time.Duration
}

type Loader interface {
	Load(into any) error
}

func Today(l Loader) (*http.Response, error) {
	s := settings{Host: "rates.example.com"}
	if err := l.Load(&s); err != nil {
		return nil, err
	}
	hc := &http.Client{Timeout: s.Timeout}
	return hc.Get("https://" + s.Host + "/today")
}
