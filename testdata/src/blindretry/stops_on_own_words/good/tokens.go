// Package tokens is silent: it stops on the words that it gives a refusal.
package tokens

import (
	"fmt"
	"net/http"
	"strings"
	"time"
)

func fetch(hc *http.Client) error {
	resp, err := hc.Get("https://login.example.com/keys")
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	if resp.StatusCode >= 400 && resp.StatusCode < 500 {
		return fmt.Errorf("rejected with %d", resp.StatusCode)
	}
	return nil
}

func Keys(hc *http.Client) (err error) {
	for range 3 {
		if err = fetch(hc); err == nil || strings.Contains(err.Error(), "rejected") {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
