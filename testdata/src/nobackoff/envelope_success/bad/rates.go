// Package rates asks again at once when the envelope says that the request failed.
package rates

import (
	"encoding/json"
	"errors"
	"net/http"
)

type envelope struct {
	Success bool
	Rate    float64
}

func Euro(hc *http.Client) (float64, error) {
	for range 4 { // want `GET /eur.*\b4\b.*Euro`
		resp, err := hc.Get("https://rates.example.com/eur")
		if err != nil {
			continue
		}
		var reply envelope
		err = json.NewDecoder(resp.Body).Decode(&reply)
		resp.Body.Close()
		if err == nil && reply.Success {
			return reply.Rate, nil
		}
	}
	return 0, errors.New("no rate")
}
