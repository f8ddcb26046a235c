// Package manifests returns when the inner retry has given up.
package manifests

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"time"
)

var errGaveUp = errors.New("gave up")

func download(hc *http.Client, src string) (*http.Response, error) {
	for range 3 {
		if resp, err := hc.Get(src); err == nil {
			return resp, nil
		}
		time.Sleep(time.Second)
	}
	return nil, fmt.Errorf("%s: %w", src, errGaveUp)
}

func Read(hc *http.Client, src string) (data []byte, err error) {
	for range 4 {
		var resp *http.Response
		if resp, err = download(hc, src); err == nil {
			data, err = io.ReadAll(resp.Body)
			resp.Body.Close()
		}
		if err == nil || errors.Is(err, errGaveUp) {
			break
		}
		time.Sleep(time.Second)
	}
	return data, err
}
