// Package office is silent: nothing shows which of two senders it is given.
package office

import (
	"example.com/cases/unsaferetry/asserted_implementation/good/post"
	"github.com/avast/retry-go/v4"
)

func Notify(sender post.Sender, letter string) error {
	return retry.Do(func() error { return sender.Dispatch(letter) })
}
