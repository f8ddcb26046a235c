// Package mirror fails over to the next mirror, which needs no wait.
package mirror

import (
	"errors"
	"fmt"
	"net/http"
)

type Pool struct {
	*http.Client
	Hosts []string
}

func (p Pool) Open(path string) (*http.Response, error) {
	var errs error
	for i := 0; i < 3; i++ {
		resp, err := p.Get(p.Hosts[i%len(p.Hosts)] + path)
		if err == nil {
			return resp, nil
		}
		errs = errors.Join(errs, fmt.Errorf("try %d: %w", i, err))
	}
	return nil, errs
}
