// Package feed retries under an iterator that pauses between rounds.
package feed

import (
	"iter"
	"net/http"
	"time"
)

func rounds(n int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := range n {
			if !yield(i) {
				return
			}
			time.Sleep(time.Second << i)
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
