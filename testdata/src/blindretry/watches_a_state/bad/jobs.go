// Package jobs asks until it has any answer.
package jobs

import (
	"encoding/json"
	"errors"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

type job struct{ Phase string }

func get(url string, out any) error {
	resp, err := client.Get(url)
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	switch {
	case resp.StatusCode >= 400:
		return errors.New(resp.Status)
	case resp.StatusCode == http.StatusNoContent:
		return nil
	}
	return json.NewDecoder(resp.Body).Decode(out)
}

func Guard(url string) {
	for range time.Tick(time.Second) { // want `the GET request is retried by the loop in Guard even after`
		var j job
		if get(url, &j) == nil {
			return
		}
	}
}
