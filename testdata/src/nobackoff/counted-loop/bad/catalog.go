// Package catalog repeats a failed request three times with no wait, so
// all three land inside the same outage.
package catalog

import (
	"encoding/json"
	"fmt"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: 10 * time.Second}

// Names returns the product names.
func Names(base string) (names []string, err error) {
	for i := 0; i < 3; i++ { // want `GET /names.*\b3\b.*Names`
		err = load(base+"/names", &names)
		if err == nil {
			break
		}
	}
	return names, err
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
