// Package series ships metric series to a collector.
//
// The buffer is filled once and the first attempt drains it, so retries post an
// empty body.
//
// Fix: https://github.com/atlassian/gostatsd/pull/19
package series

import (
	"bytes"
	"encoding/json"
	"errors"
	"log"
	"net/http"
	"time"

	"github.com/cenkalti/backoff/v4"
)

type Point struct {
	Name  string  `json:"name"`
	Value float64 `json:"value"`
}

type Shipper struct {
	Endpoint string
	HTTP     *http.Client
}

func (s *Shipper) Ship(points []Point) error {
	var buf bytes.Buffer
	if err := json.NewEncoder(&buf).Encode(points); err != nil {
		return err
	}
	send := func() error {
		resp, err := s.HTTP.Post(s.Endpoint, "application/json", &buf) // want `POST.*backoff\.RetryNotify.*reader`
		if err != nil {
			return err
		}
		defer resp.Body.Close()
		if resp.StatusCode >= 500 {
			return errors.New(resp.Status)
		}
		return nil
	}
	b := backoff.NewExponentialBackOff(backoff.WithMaxElapsedTime(15 * time.Second))
	return backoff.RetryNotify(send, b, func(err error, d time.Duration) {
		log.Printf("shipping failed, next try in %s: %v", d, err)
	})
}
