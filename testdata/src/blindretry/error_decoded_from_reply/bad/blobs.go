// Package blobs repeats every error that it decodes from a reply.
package blobs

import (
	"encoding/json"
	"fmt"
	"net/http"
	"time"
)

type Denied struct{ Reason string }

func (d Denied) Error() string { return d.Reason }

func head(client *http.Client) error {
	resp, err := client.Get("https://blobs.example.com/index")
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	if resp.StatusCode == http.StatusForbidden {
		var denied Denied
		_ = json.NewDecoder(resp.Body).Decode(&denied)
		return fmt.Errorf("index: %w", denied)
	}
	return nil
}

func Index(client *http.Client) (err error) {
	for range 3 { // want `GET /index is tried up to 3 times.* even after 403`
		if err = head(client); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
