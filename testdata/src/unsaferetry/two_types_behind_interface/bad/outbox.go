// Package outbox sends to a queue, and repeats that when the next step fails.
package outbox

import (
	"context"
	"net/http"
	"time"

	"github.com/redis/go-redis/v9"
)

var client = &http.Client{Timeout: 5 * time.Second}

type sink interface {
	send(ctx context.Context, event string) error
}

type queued struct{ cache *redis.Client }

func (q queued) send(ctx context.Context, event string) error {
	q.cache.RPush(ctx, "events", event)
	return nil
}

type polled struct{}

func (polled) send(context.Context, string) error {
	_, err := client.Head("https://events.example.com/wake")
	return err
}

func Deliver(ctx context.Context, cache *redis.Client, event string, direct bool) (err error) {
	var to sink = queued{cache}
	if direct {
		to = polled{}
	}
	for range 3 {
		if err = to.send(ctx, event); err == nil { // want `q\.cache\.RPush is tried up to 3 times`
			_, err = client.Head("https://events.example.com/done")
		}
		if err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
