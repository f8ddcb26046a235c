// Package mirrors is silent: each round is given the next mirror, though the request does not show it.
package mirrors

import (
	"net/http"
	"time"
)

var client = &http.Client{Timeout: 5 * time.Second}

// A Directory knows where each mirror is.
type Directory interface {
	Select(name string)
	URL() string
}

func Probe(dir Directory, names []string) (err error) {
	for _, name := range names {
		if err = probe(dir, name); err == nil {
			break
		}
	}
	return err
}

func probe(dir Directory, name string) error {
	dir.Select(name)
	resp, err := client.Get(dir.URL())
	if err != nil {
		return err
	}
	return resp.Body.Close()
}
