// Package files copies the same source into each new pipe.
package files

import (
	"io"
	"net/http"

	"github.com/avast/retry-go/v4"
)

func Upload(client *http.Client, url string, source io.ReadSeeker) error {
	return retry.Do(func() error {
		body, w := io.Pipe()
		go func() {
			_, err := io.Copy(w, source) // want `the PUT request is tried up to 10 times by retry\.Do, and`
			w.CloseWithError(err)
		}()
		req, err := http.NewRequest(http.MethodPut, url, body)
		if err != nil {
			return err
		}
		_, err = client.Do(req)
		return err
	})
}
