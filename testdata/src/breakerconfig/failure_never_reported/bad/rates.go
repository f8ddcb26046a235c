// Package rates keeps the call's error in an outer variable and always returns nil
// to the breaker, which therefore can never open.
// A milder form, which hid only 5xx answers: https://github.com/reddit/baseplate.go/pull/428
package rates

import (
	"encoding/json"
	"errors"
	"net/http"
	"sync"
	"time"

	"github.com/sony/gobreaker/v2"
)

type Feed struct {
	hc   *http.Client
	cb   *gobreaker.CircuitBreaker[struct{}]
	last sync.Map
}

func NewFeed() *Feed {
	return &Feed{
		hc: &http.Client{Timeout: 2 * time.Second},
		cb: gobreaker.NewCircuitBreaker[struct{}](gobreaker.Settings{Name: "rates"}),
	}
}

func (f *Feed) Rate(location string) (float64, error) {
	var value float64
	var fetchErr error
	_, err := f.cb.Execute(func() (struct{}, error) { // want `gobreaker breaker.*no error`
		value, fetchErr = f.fetch(location)
		return struct{}{}, nil
	})
	if err != nil || fetchErr != nil {
		if old, ok := f.last.Load(location); ok {
			return old.(float64), nil
		}
		return 0, errors.New("no rate known")
	}
	f.last.Store(location, value)
	return value, nil
}

func (f *Feed) fetch(location string) (value float64, err error) {
	resp, err := f.hc.Get(location)
	if err != nil {
		return 0, err
	}
	defer resp.Body.Close()
	if resp.StatusCode != http.StatusOK {
		return 0, errors.New(resp.Status)
	}
	err = json.NewDecoder(resp.Body).Decode(&value)
	return value, err
}
