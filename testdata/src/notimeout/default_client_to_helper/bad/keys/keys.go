// Package keys is part of a tree that is reported: http.Get uses the default client, which nothing bounds.
package keys

import (
	"io"
	"net/http"

	"example.com/cases/notimeout/default_client_to_helper/bad/platform"
)

func Fetch() ([]byte, error) {
	resp, err := http.Get(platform.KeysURL) // want `GET /jwks\.json can wait for ever: http\.DefaultClient has no timeout and it takes no context`
	if err != nil {
		return nil, err
	}
	defer resp.Body.Close()
	return io.ReadAll(resp.Body)
}
