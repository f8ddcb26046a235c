// Package dns repeats at once an update whose reply has the wrong body.
package dns

import (
	"fmt"
	"io"
	"net/http"
)

func Point(hc *http.Client, name string) (err error) {
	for range 3 { // want `GET /records/….*\b3\b.*Point`
		if err = update(hc, name); err == nil {
			return nil
		}
	}
	return err
}

func update(hc *http.Client, name string) error {
	resp, err := hc.Get("https://dns.example.com/records/" + name)
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	body, err := io.ReadAll(resp.Body)
	if err != nil {
		return err
	}
	if string(body) != "OK" {
		return fmt.Errorf("refused: %s", body)
	}
	return nil
}
