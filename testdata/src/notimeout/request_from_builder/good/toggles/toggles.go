// Package toggles is part of a tree that is silent: the generic sender attaches a deadline to every request.
package toggles

import (
	"example.com/cases/notimeout/request_from_builder/good/rest"
)

func Load() (map[string]bool, error) {
	req, err := rest.NewRequest("/v1/flags")
	if err != nil {
		return nil, err
	}

	return rest.Decode[map[string]bool](req)
}
