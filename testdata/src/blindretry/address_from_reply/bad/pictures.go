// Package pictures asks for one address again after a 404.
package pictures

import (
	"io"
	"net/http"
	"time"
)

func Random(hc *http.Client, home string) error {
	for range 3 { // want `HEAD.*404`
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
		if resp, err = hc.Head(home); err == nil && resp.StatusCode == http.StatusOK {
			return nil
		}
	}
	return io.EOF
}
