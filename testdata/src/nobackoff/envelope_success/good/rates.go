// Package rates is silent: it goes round on a state that a good reply reports, which is polling.
package rates

import (
	"encoding/json"
	"errors"
	"net/http"
)

type envelope struct {
	Published bool
	Rate      float64
}

func Euro(hc *http.Client) (float64, error) {
	for range 4 {
		resp, err := hc.Get("https://rates.example.com/eur")
		if err != nil {
			continue
		}
		var reply envelope
		err = json.NewDecoder(resp.Body).Decode(&reply)
		resp.Body.Close()
		if err == nil && reply.Published {
			return reply.Rate, nil
		}
	}
	return 0, errors.New("no rate")
}
