// Package exports is silent: its only caller is named for a wait.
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
	for finished(id) != nil {
		time.Sleep(time.Second)
	}
}

func WaitForExport(id string) { repeat(id) }
