// Package exports repeats a request without end.
package exports

import (
	"encoding/json"
	"fmt"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func finished(id string) error {
	resp, err := client.Get("https://api.example.com/exports/" + id)
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	var job struct{ State string }
	json.NewDecoder(resp.Body).Decode(&job)
	if job.State != "done" {
		return fmt.Errorf("the export is %s", job.State)
	}
	return nil
}

func repeat(id string) {
	for finished(id) != nil { // want `for ever`
		time.Sleep(time.Second)
	}
}

func Export(id string) { repeat(id) }
