// Package freight is reported: the fallback function only logs and returns the error, so nothing gives a normal result.
package freight

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/afex/hystrix-go/hystrix"
)

const (
	command  = "freight-rate"
	flatRate = 799
)

type Rater struct {
	base     string
	hc       *http.Client
	degraded atomic.Int64
}

func New(base string) *Rater {
	hystrix.Configure(map[string]hystrix.CommandConfig{
		command: {Timeout: 1500, MaxConcurrentRequests: 40, RequestVolumeThreshold: 10, ErrorPercentThreshold: 40, SleepWindow: 8000},
	})
	return &Rater{base: base, hc: &http.Client{Timeout: 1400 * time.Millisecond}}
}

func (r *Rater) Rate(ctx context.Context, zip string) (int, error) {
	out := make(chan int, 2)
	err := hystrix.DoC(ctx, command, func(ctx context.Context) error { // want `the hystrix breaker has no fallback`
		req, err := http.NewRequestWithContext(ctx, http.MethodGet, r.base+"/rates/"+zip, nil)
		if err != nil {
			return err
		}
		resp, err := r.hc.Do(req)
		if err != nil {
			return err
		}
		defer resp.Body.Close()
		if resp.StatusCode != http.StatusOK {
			return errors.New(resp.Status)
		}
		var cents int
		if err := json.NewDecoder(resp.Body).Decode(&cents); err != nil {
			return err
		}
		out <- cents
		return nil
	}, func(ctx context.Context, err error) error {
		r.degraded.Add(1)
		slog.WarnContext(ctx, "freight rate unavailable", "zip", zip, "err", err)
		return err
	})
	if err != nil {
		return 0, fmt.Errorf("rate for %s: %w", zip, err)
	}
	return <-out, nil
}
