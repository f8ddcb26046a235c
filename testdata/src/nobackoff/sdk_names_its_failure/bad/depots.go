// Package depots repeats at once what an SDK has failed to send.
package depots

import (
	"net/http"

	"example.com/parcels"
)

func Reach(client *http.Client) (err error) {
	for range 3 { // want `GET /depots is tried up to 3 times.*with no wait`
		if err = parcels.Ping(client); err == nil {
			break
		}
	}
	return err
}
