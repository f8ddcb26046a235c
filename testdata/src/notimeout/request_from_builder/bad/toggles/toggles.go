// Package toggles is part of a tree that is reported: a request built without a context is sent through the default client.
package toggles

import (
	"example.com/cases/notimeout/request_from_builder/bad/rest"
)

func Load() (map[string]bool, error) {
	req, err := rest.NewRequest("/v1/flags")
	if err != nil {
		return nil, err
	}

	return rest.Decode[map[string]bool](req) // want `GET /v1/flags can wait for ever: http\.DefaultClient has no timeout and it takes no context`
}
