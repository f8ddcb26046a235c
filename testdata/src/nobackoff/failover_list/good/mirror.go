// Package mirror is silent: each round asks the next source of the list.
package mirror

import "net/http"

type source interface {
	index(hc *http.Client) (*http.Response, error)
}

type server struct{ base string }

func (s *server) index(hc *http.Client) (*http.Response, error) { return hc.Get(s.base + "/index") }

func Index(hc *http.Client) (resp *http.Response, err error) {
	sources := []source{&server{"https://a.example.com"}, &server{"https://b.example.com"}}
	for _, s := range sources {
		if resp, err = s.index(hc); err == nil {
			break
		}
	}
	return resp, err
}
