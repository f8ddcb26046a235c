// Package rates switches off the library's time limit and adds neither a
// cap nor a context.
package rates

import (
	"encoding/json"
	"fmt"
	"net/http"
	"time"

	"github.com/cenkalti/backoff/v4"
)

var client = &http.Client{Timeout: 10 * time.Second}

// Table returns the exchange rates.
func Table(url string) (table map[string]float64, err error) {
	b := backoff.NewExponentialBackOff()
	b.MaxElapsedTime = 0
	err = backoff.Retry(func() error { return load(url, &table) }, b) // want `backoff\.Retry.*GET.*cap`
	return table, err
}

func load(url string, out any) error {
	resp, err := client.Get(url)
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	if resp.StatusCode != http.StatusOK {
		return fmt.Errorf("get %s: %s", url, resp.Status)
	}
	return json.NewDecoder(resp.Body).Decode(out)
}
