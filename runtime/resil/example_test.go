package resil_test

import (
	"context"
	"fmt"
	"log"
	"log/slog"
	"os"
	"time"

	"github.com/resilvet/resilvet/runtime/resil"
)

// flaky returns a call that fails n times, and then succeeds.
func flaky(n int) func(context.Context) (string, error) {
	return func(context.Context) (string, error) {
		if n--; n >= 0 {
			return "", &resil.StatusError{Code: 503}
		}
		return "in stock", nil
	}
}

func Example() {
	inventory, err := resil.New(resil.Config{
		Timeout:        5 * time.Second,
		Retry:          &resil.Retry{},
		Breaker:        &resil.Breaker{},
		Bulkhead:       &resil.Bulkhead{Slots: 20},
		AttemptTimeout: time.Second,
	})
	if err != nil {
		log.Fatal(err)
	}
	unknown := func(context.Context, error) (string, error) { return "ask in store", nil }

	fmt.Println(resil.DoOr(context.Background(), inventory, flaky(2), unknown))
	fmt.Println(resil.DoOr(context.Background(), inventory, flaky(3), unknown))
	// Output:
	// in stock <nil>
	// ask in store <nil>
}

func ExampleEvent() {
	logger := slog.New(slog.NewTextHandler(os.Stdout, &slog.HandlerOptions{
		ReplaceAttr: func(_ []string, a slog.Attr) slog.Attr {
			if a.Key == slog.TimeKey {
				return slog.Attr{}
			}
			return a
		},
	}))
	inventory, err := resil.New(resil.Config{
		Retry:   &resil.Retry{Delay: time.Millisecond, Jitter: resil.NoJitter},
		Breaker: &resil.Breaker{Window: 2},
		OnEvent: func(e resil.Event) { logger.Warn("inventory", "event", e) },
	})
	if err != nil {
		log.Fatal(err)
	}

	_, err = resil.Do(context.Background(), inventory, flaky(2))
	fmt.Println(err)
	// Output:
	// level=WARN msg=inventory event.kind=retrying event.attempt=1 event.delay=1ms event.err="HTTP 503 Service Unavailable"
	// level=WARN msg=inventory event.kind="state changed" event.from=closed event.to=open
	// level=WARN msg=inventory event.kind=retrying event.attempt=2 event.delay=2ms event.err="HTTP 503 Service Unavailable"
	// level=WARN msg=inventory event.kind=rejected event.err="resil: circuit breaker is open"
	// resil: gave up after attempt 3 (not transient): resil: circuit breaker is open
}

func ExampleWait() {
	lookup := flaky(1)
	stock := func(ctx context.Context) (string, error) {
		for attempt := 0; ; attempt++ {
			v, err := lookup(ctx)
			if attempt == 2 || !resil.IsTransient(err) {
				return v, err
			}
			if err := resil.Wait(ctx, attempt); err != nil {
				return "", err
			}
		}
	}
	fmt.Println(stock(context.Background()))
	// Output: in stock <nil>
}
