// Package pool goes round on an error that its function never returns.
package pool

import "net/http"

type Source interface{ URL() string }

func first(sources []Source, url string, open func(url string) error) (err error) {
	for _, source := range sources {
		_ = source
		if err = open(url); err != nil {
			continue
		}
		return nil
	}
	return err
}

func Warm(hc *http.Client, sources []Source, home string) error {
	return first(sources, home, func(string) error { // want `never repeats`
		if resp, err := hc.Get(home + "/warm"); err == nil {
			resp.Body.Close()
		}
		return nil
	})
}
