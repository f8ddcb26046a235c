// Package keys is part of a tree that is silent: an imported package sets the default client's timeout from its init function.
package keys

import (
	"io"
	"net/http"

	"example.com/cases/notimeout/default_client_to_helper/good/platform"
)

func Fetch() ([]byte, error) {
	resp, err := http.Get(platform.KeysURL)
	if err != nil {
		return nil, err
	}
	defer resp.Body.Close()
	return io.ReadAll(resp.Body)
}
