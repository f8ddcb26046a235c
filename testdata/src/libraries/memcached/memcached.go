// Package memcached uses gomemcache.
package memcached

import (
	"context"
	"errors"

	"github.com/avast/retry-go/v4"
	"github.com/bradfitz/gomemcache/memcache"
)

func again(ctx context.Context, attempt func() error) error {
	return retry.Do(attempt, retry.Attempts(3), retry.Context(ctx))
}

func Count(ctx context.Context, cache *memcache.Client) error {
	return again(ctx, func() error {
		_, err := cache.Increment("hits", 1) // want "unsaferetry: cache.Increment"
		return err
	})
}

// Reset is silent: a repeat sets the same value.
func Reset(ctx context.Context, cache *memcache.Client) error {
	return again(ctx, func() error { return cache.Set(&memcache.Item{Key: "hits", Value: []byte("0")}) })
}

// CountOrStart is silent: it goes round only when another writer has started the counter.
func CountOrStart(cache *memcache.Client) error {
	for {
		if _, err := cache.Increment("hits", 1); !errors.Is(err, memcache.ErrCacheMiss) {
			return err
		}
		if err := cache.Add(&memcache.Item{Key: "hits", Value: []byte("1")}); !errors.Is(err, memcache.ErrNotStored) {
			return err
		}
	}
}

func Hasty(server string) (*memcache.Item, error) {
	cache := memcache.New(server)
	cache.Timeout = 100 // want "timeoutbudget: "
	return cache.Get("hits")
}

// Read is silent: the client has a timeout by default.
func Read(server string) (*memcache.Item, error) { return memcache.New(server).Get("hits") }
