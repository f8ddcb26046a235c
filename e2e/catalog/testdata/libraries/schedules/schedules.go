// Package schedules uses the backoff values of hand-written loops.
package schedules

import (
	"context"
	"net/http"
	"time"

	dskit "github.com/grafana/dskit/backoff"
	"github.com/jpillora/backoff"
)

var client = &http.Client{Timeout: time.Second}

func ping() error {
	_, err := client.Head("https://stock.example/health")
	return err
}

func Uncapped() error {
	b := dskit.New(context.Background(), dskit.Config{MinBackoff: time.Second, MaxBackoff: time.Minute})
	for b.Ongoing() { // want "endlessretry: "
		if ping() == nil {
			return nil
		}
		b.Wait()
	}
	return b.Err()
}

func Capped() error {
	b := dskit.New(context.Background(), dskit.Config{MinBackoff: time.Second, MaxBackoff: time.Minute, MaxRetries: 5})
	for b.Ongoing() {
		if ping() == nil {
			return nil
		}
		b.Wait()
	}
	return b.Err()
}

func Steady() error {
	b := &backoff.Backoff{Max: time.Minute}
	for { // want "nojitter: "
		if err := ping(); err == nil || b.Attempt() >= 4 {
			return err
		}
		time.Sleep(b.Duration())
	}
}

func Jittered() error {
	b := &backoff.Backoff{Max: time.Minute, Jitter: true}
	for {
		if err := ping(); err == nil || b.Attempt() >= 4 {
			return err
		}
		time.Sleep(b.Duration())
	}
}
