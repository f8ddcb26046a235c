// Package office repeats a POST behind an interface.
package office

import (
	"example.com/cases/unsaferetry/asserted_implementation/bad/post"
	"github.com/avast/retry-go/v4"
)

func Notify(sender post.Sender, letter string) error {
	return retry.Do(func() error { return sender.Dispatch(letter) }) // want `POST /letters is tried up to 10 times`
}
