// Package pay is silent: an option carries the key.
package pay

import (
	"github.com/avast/retry-go/v4"
)

type Settings struct{ Key, Note string }

func WithIdempotencyKey(key string) func(*Settings) { return func(s *Settings) { s.Key = key } }

func WithNote(note string) func(*Settings) { return func(s *Settings) { s.Note = note } }

type Gateway interface {
	Charge(card string, options ...func(*Settings)) error
}

func Pay(gateway Gateway, order, card string) error {
	return retry.Do(func() error { return gateway.Charge(card, WithIdempotencyKey(order)) })
}
