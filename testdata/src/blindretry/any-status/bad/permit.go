// Package permit repeats every answer other than 200, so a 400, 403 or 404
// is sent four times.
package permit

import (
	"fmt"
	"io"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: 10 * time.Second}

// Text returns the text of a permit.
func Text(url string) ([]byte, error) {
	var last error
	for n := range 4 { // want `GET.*\b4\b.*Text.*\b400\b.*\b401\b.*\b403\b.*\b404\b.*\b422\b`
		time.Sleep(time.Duration(n) * time.Second)
		resp, err := client.Get(url)
		if err != nil {
			last = err
			continue
		}
		body, err := io.ReadAll(resp.Body)
		resp.Body.Close()
		if resp.StatusCode != http.StatusOK {
			last = fmt.Errorf("permit: %s", resp.Status)
			continue
		}
		return body, err
	}
	return nil, last
}
