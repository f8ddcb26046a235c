// Package pictures is silent: each attempt is told another address.
package pictures

import (
	"io"
	"net/http"
	"time"
)

func Random(hc *http.Client, home string) error {
	for range 3 {
		time.Sleep(time.Second)
		resp, err := hc.Get("https://pictures.example.com/random")
		if err != nil {
			return err
		}
		link, _ := io.ReadAll(resp.Body)
		resp.Body.Close()
		if len(link) == 0 {
			return io.EOF
		}
		if resp, err = hc.Head(string(link)); err == nil && resp.StatusCode == http.StatusOK {
			return nil
		}
	}
	return io.EOF
}
