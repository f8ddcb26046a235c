// Package feed retries under an iterator that never pauses.
package feed

import (
	"iter"
	"net/http"
)

func rounds(n int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := range n { // want `GET.*\b5\b.*rounds`
			if !yield(i) {
				return
			}
		}
	}
}

func Fetch(hc *http.Client, src string) (resp *http.Response, err error) {
	for range rounds(5) {
		if resp, err = hc.Get(src); err == nil {
			return resp, nil
		}
	}
	return nil, err
}
