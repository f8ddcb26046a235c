// Package mirror goes through a list of sources, but asks the same one each time.
package mirror

import "net/http"

type source interface {
	index(hc *http.Client) (*http.Response, error)
}

type server struct{ base string }

func (s *server) index(hc *http.Client) (*http.Response, error) { return hc.Get(s.base + "/index") }

func Index(hc *http.Client) (resp *http.Response, err error) {
	sources := []source{&server{"https://a.example.com"}, &server{"https://b.example.com"}}
	for range sources { // want `GET /index.*Index`
		if resp, err = sources[0].index(hc); err == nil {
			break
		}
	}
	return resp, err
}
