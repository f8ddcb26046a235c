// Package rates takes its timeout from settings that nothing fills in.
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
	if err := l.Load(s); err != nil {
		return nil, err
	}
	hc := &http.Client{Timeout: s.Timeout} // want `GET /today.*Today`
	return hc.Get("https://" + s.Host + "/today")
}
