// Package chunks asks for one chunk again at once.
package chunks

import (
	"fmt"
	"net/http"
	"sync/atomic"
)

type Chunk struct{ Number int64 }

var current atomic.Int64

func get(hc *http.Client, number int64) (*http.Response, error) {
	current.Swap(number)
	return hc.Get(fmt.Sprint("https://disk.example.com/chunks/", current.Load()))
}

func First(hc *http.Client, chunks []Chunk, wanted Chunk) (resp *http.Response, err error) {
	for _, chunk := range chunks { // want `GET /chunks/….*no wait`
		fmt.Println(chunk)
		if resp, err = get(hc, wanted.Number); err == nil {
			break
		}
	}
	return resp, err
}
