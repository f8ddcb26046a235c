// Package postcodes multiplies five seconds by time.Second again, so its client
// waits for 158 years. Constructed.
package postcodes

import (
	"context"
	"encoding/json"
	"net/http"
	"time"
)

const wait = 5 * time.Second

var web = &http.Client{Timeout: wait * time.Second} // want `\b158 years.*unit.*twice`

func Town(ctx context.Context, base, code string) (town string, err error) {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, base+"/towns/"+code, nil)
	if err != nil {
		return "", err
	}
	resp, err := web.Do(req)
	if err != nil {
		return "", err
	}
	defer resp.Body.Close()
	err = json.NewDecoder(resp.Body).Decode(&town)
	return town, err
}
