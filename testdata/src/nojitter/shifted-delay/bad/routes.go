// Package routes waits exactly 1, 2, 4 and 8 seconds, so clients that failed
// together come back together.
package routes

import (
	"encoding/json"
	"fmt"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: 10 * time.Second}

// Table returns the routing table.
func Table(url string) (table []string, err error) {
	for n := 0; ; n++ { // want `GET.*\b5\b.*Table.*\b1s`
		if err = load(url, &table); err == nil || n == 4 {
			return table, err
		}
		time.Sleep(time.Second << n)
	}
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
