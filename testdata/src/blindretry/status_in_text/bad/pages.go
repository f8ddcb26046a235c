// Package pages stops on the text of a 5xx, and not of a 4xx.
package pages

import (
	"fmt"
	"net/http"
	"strings"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func get(url string) error {
	resp, err := client.Get(url)
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	if resp.StatusCode != http.StatusOK {
		return fmt.Errorf("unexpected status %d", resp.StatusCode)
	}
	return nil
}

func Touch(url string) (err error) {
	for range 3 { // want `the GET request is tried up to 3 times by the loop`
		if err = get(url); err == nil || strings.Contains(err.Error(), "status 5") {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
