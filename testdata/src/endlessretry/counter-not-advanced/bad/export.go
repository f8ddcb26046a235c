// Package export counts 5xx answers but not transport errors, so while the
// server is unreachable the cap is never reached.
package export

import (
	"errors"
	"io"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: 10 * time.Second}

// Open starts the download of an export.
func Open(url string) (io.ReadCloser, error) {
	n := 0
	for n < 5 { // want `Open.*GET.*cap`
		resp, err := client.Get(url)
		if err != nil {
			time.Sleep(time.Second)
			continue
		}
		if resp.StatusCode < 500 {
			return resp.Body, nil
		}
		resp.Body.Close()
		n++
		time.Sleep(time.Second)
	}
	return nil, errors.New("export unavailable")
}
