// Package mirrors asks one mirror again at once, however many there are.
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
	for range names { // want `GET`
		if err = probe(dir, "main"); err == nil {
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
