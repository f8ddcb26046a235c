// Package sessions empties its list before each attempt, and does not wait.
package sessions

import (
	"net/http"
	"strings"
)

func Import(client *http.Client, address string) (seen []string, err error) {
	attempt := func() error {
		seen = seen[:0]
		_, err := client.Get(address + strings.Join(seen, ","))
		return err
	}
	for range 3 { // want `is tried up to 3 times.*with no wait`
		if err = attempt(); err == nil {
			break
		}
	}
	return seen, err
}
