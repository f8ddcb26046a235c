// Package mirror asks the same mirror again at once.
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
	for i := 0; i < 3; i++ { // want `GET.*\b3\b.*Pool\.Open`
		resp, err := p.Get(p.Hosts[0] + path)
		if err == nil {
			return resp, nil
		}
		errs = errors.Join(errs, fmt.Errorf("try %d: %w", i, err))
	}
	return nil, errs
}
