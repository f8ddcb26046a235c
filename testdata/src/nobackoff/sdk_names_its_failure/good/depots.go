// Package depots is silent: it waits between attempts.
package depots

import (
	"net/http"
	"time"

	"example.com/parcels"
)

func Reach(client *http.Client) (err error) {
	for range 3 {
		if err = parcels.Ping(client); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
