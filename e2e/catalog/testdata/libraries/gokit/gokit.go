// Package gokit uses go-kit.
package gokit

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/go-kit/kit/circuitbreaker"
	"github.com/go-kit/kit/endpoint"
	"github.com/go-kit/kit/ratelimit"
	"github.com/go-kit/kit/sd"
	"github.com/go-kit/kit/sd/lb"
	"github.com/sony/gobreaker"
	"golang.org/x/time/rate"
)

var client = &http.Client{Timeout: time.Second}

func stock(ctx context.Context, _ any) (any, error) {
	req, _ := http.NewRequestWithContext(ctx, http.MethodGet, "https://stock.example/items", nil)
	resp, err := client.Do(req)
	if err == nil && resp.StatusCode >= 500 {
		return nil, errors.New(resp.Status)
	}
	return resp, err
}

func OneInstance() endpoint.Endpoint {
	return lb.Retry(3, 5*time.Second, lb.NewRoundRobin(sd.FixedEndpointer{stock})) // want "nobackoff: .*up to 3 times"
}

func Failover(spare endpoint.Endpoint) endpoint.Endpoint {
	return lb.Retry(3, 5*time.Second, lb.NewRoundRobin(sd.FixedEndpointer{stock, spare}))
}

var (
	breaker = gobreaker.NewCircuitBreaker(gobreaker.Settings{})
	limiter = rate.NewLimiter(10, 1)
)

func LimiterOutside() endpoint.Endpoint {
	return endpoint.Chain(ratelimit.NewErroringLimiter(limiter), circuitbreaker.Gobreaker(breaker))(stock) // want "policyorder: "
}

func BreakerOutside() endpoint.Endpoint {
	return endpoint.Chain(circuitbreaker.Gobreaker(breaker), ratelimit.NewErroringLimiter(limiter))(stock)
}
