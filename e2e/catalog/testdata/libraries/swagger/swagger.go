// Package swagger sends as the clients that go-swagger generates do.
package swagger

import (
	"github.com/avast/retry-go/v4"
	"github.com/go-openapi/runtime"
)

func Disable(transport runtime.ClientTransport) (err error) {
	for range 3 { // want "nobackoff: transport.Submit"
		if _, err = transport.Submit(&runtime.ClientOperation{ID: "disable"}); err == nil {
			break
		}
	}
	return err
}

// It waits between attempts.
func Enable(transport runtime.ClientTransport) error {
	return retry.Do(func() error {
		_, err := transport.Submit(&runtime.ClientOperation{ID: "enable"})
		return err
	})
}
