// Package dns is silent: the function's name says that the loop polls.
package dns

import (
	"fmt"
	"io"
	"net/http"
)

func Point(hc *http.Client, name string) (err error) {
	for range 3 {
		if err = checkRecord(hc, name); err == nil {
			return nil
		}
	}
	return err
}

func checkRecord(hc *http.Client, name string) error {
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
