// Package rates leaves a context that derives from itself unused.
package rates

import (
	"context"
	"net/http"
	"time"
)

type scope struct{ context.Context }

func Today(short bool) (*http.Response, error) {
	s := &scope{context.Background()}
	var cancel context.CancelFunc
	if short {
		s.Context, cancel = context.WithTimeout(s, time.Second)
	} else {
		s.Context, cancel = context.WithTimeout(s, time.Minute)
	}
	defer cancel()
	req, err := http.NewRequestWithContext(context.TODO(), http.MethodGet, "https://rates.example.com/today", nil)
	if err != nil {
		return nil, err
	}
	return http.DefaultClient.Do(req) // want `GET /today can wait for ever: http\.DefaultClient has no timeout and context\.TODO\(\)`
}
