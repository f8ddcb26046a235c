// Package meters asks again at once when the decoded reply tells of a failure.
package meters

import (
	"encoding/json"
	"errors"
	"io"
	"net/http"
)

type reading struct {
	OK    bool
	Value int
}

func Read(hc *http.Client) (int, error) {
	for range 3 { // want `GET /reading`
		var r reading
		if err := fetch(hc, &r); err == nil && r.OK {
			return r.Value, nil
		}
	}
	return 0, errors.New("no reading")
}

func fetch(hc *http.Client, result any) error {
	resp, err := hc.Get("https://meters.example.com/reading")
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	body, err := io.ReadAll(resp.Body)
	if err != nil {
		return err
	}
	return json.Unmarshal(body, &result)
}
