// Package eapache uses eapache/go-resiliency.
package eapache

import (
	"errors"
	"net/http"
	"time"

	"github.com/eapache/go-resiliency/breaker"
	"github.com/eapache/go-resiliency/deadline"
	"github.com/eapache/go-resiliency/retrier"
	"github.com/eapache/go-resiliency/semaphore"
)

var client = &http.Client{Timeout: time.Second}

func ping() error {
	_, err := client.Head("https://stock.example/health")
	return err
}

var errRefused, errBusy = errors.New("refused"), errors.New("busy")

func stock() error {
	resp, err := client.Get("https://stock.example/items")
	switch {
	case err != nil:
		return err
	case resp.StatusCode >= 500:
		return errBusy
	case resp.StatusCode >= 400:
		return errRefused
	}
	return nil
}

func jittered(classifier retrier.Classifier) *retrier.Retrier {
	r := retrier.New(retrier.ExponentialBackoff(3, time.Second), classifier)
	r.SetJitter(0.25)
	return r
}

func Everything() error {
	return jittered(retrier.DefaultClassifier{}).Run(stock) // want "blindretry: .*up to 4 times"
}

func Blacklist() error { return jittered(retrier.BlacklistClassifier{errRefused}).Run(stock) }

func Whitelist() error { return jittered(retrier.WhitelistClassifier{errBusy}).Run(stock) }

func WrongBlacklist() error {
	return jittered(retrier.BlacklistClassifier{errBusy}).Run(stock) // want "blindretry: "
}

func BreakerPerCall() bool {
	return breaker.New(3, 1, time.Minute).Run(stock) == nil // want "policyscope: "
}

var shared = breaker.New(3, 1, time.Minute)

func SharedBreaker() bool { return shared.Run(stock) == nil }

func NoUnit() error {
	return deadline.New(30).Run(func(<-chan struct{}) error { return ping() }) // want "timeoutbudget: "
}

func Deadline() error {
	return deadline.New(30 * time.Second).Run(func(<-chan struct{}) error { return ping() })
}

var slots = semaphore.New(4, time.Second)

func HeldThroughWaits() error {
	if err := slots.Acquire(); err != nil { // want "policyorder: "
		return err
	}
	defer slots.Release()
	return jittered(nil).Run(ping)
}

func HeldForAnAttempt() error {
	return jittered(retrier.WhitelistClassifier{errBusy}).Run(func() error {
		if err := slots.Acquire(); err != nil {
			return err
		}
		defer slots.Release()
		return stock()
	})
}
