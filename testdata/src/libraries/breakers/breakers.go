// Package breakers uses gobreaker, hystrix and the limiters of golang.org/x.
package breakers

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/afex/hystrix-go/hystrix"
	"github.com/sony/gobreaker/v2"
	"golang.org/x/sync/semaphore"
	"golang.org/x/time/rate"
)

var client = &http.Client{Timeout: time.Second}

func ping() error {
	_, err := client.Head("https://stock.example/health")
	return err
}

func check() (bool, error) {
	resp, err := client.Head("https://stock.example/health")
	if err == nil && resp.StatusCode >= 500 {
		return false, errors.New(resp.Status)
	}
	return err == nil, err
}

func BreakerPerCall() bool {
	up, _ := gobreaker.NewCircuitBreaker[bool](gobreaker.Settings{}).Execute(check) // want "policyscope: "
	return up
}

var shared = gobreaker.NewCircuitBreaker[bool](gobreaker.Settings{Timeout: time.Minute})

func SharedBreaker() bool {
	up, _ := shared.Execute(check)
	return up
}

func init() {
	hystrix.ConfigureCommand("slow", hystrix.CommandConfig{Timeout: int(time.Second)}) // want "timeoutbudget: "
	hystrix.ConfigureCommand("quick", hystrix.CommandConfig{Timeout: 1000})
}

func LimiterPerCall(ctx context.Context) error {
	if err := rate.NewLimiter(10, 1).Wait(ctx); err != nil { // want "policyscope: "
		return err
	}
	return ping()
}

var (
	limiter = rate.NewLimiter(10, 1)
	slots   = semaphore.NewWeighted(4)
)

func SharedLimits(ctx context.Context) error {
	if err := errors.Join(limiter.Wait(ctx), slots.Acquire(ctx, 1)); err != nil {
		return err
	}
	defer slots.Release(1)
	return ping()
}

func SemaphorePerCall(ctx context.Context) error {
	own := semaphore.NewWeighted(4) // want "policyscope: "
	if err := own.Acquire(ctx, 1); err != nil {
		return err
	}
	defer own.Release(1)
	return ping()
}
