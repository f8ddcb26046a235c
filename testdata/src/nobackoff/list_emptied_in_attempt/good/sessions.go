// Package sessions is silent: it waits between attempts.
package sessions

import (
	"net/http"
	"strings"
	"time"
)

func Import(client *http.Client, address string) (seen []string, err error) {
	attempt := func() error {
		seen = seen[:0]
		_, err := client.Get(address + strings.Join(seen, ","))
		return err
	}
	for range 3 {
		if err = attempt(); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return seen, err
}
