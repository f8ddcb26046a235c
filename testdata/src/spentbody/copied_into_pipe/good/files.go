// Package files is silent: each attempt seeks back first.
package files

import (
	"io"
	"net/http"

	"github.com/avast/retry-go/v4"
)

func Upload(client *http.Client, url string, source io.ReadSeeker) error {
	return retry.Do(func() error {
		source.Seek(0, io.SeekStart)
		body, w := io.Pipe()
		go func() {
			_, err := io.Copy(w, source)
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
