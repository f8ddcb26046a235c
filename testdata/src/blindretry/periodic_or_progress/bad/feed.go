// Package feed copies a feed to its end, and repeats a read whatever its status.
package feed

import (
	"encoding/json"
	"errors"
	"log"
	"net/http"
	"strconv"
	"time"
)

func Copy(hc *http.Client, out chan<- int, stop <-chan struct{}, end int) {
	for seen := 0; seen < end; { // want `GET /lines.*Copy.*\b400\b.*\b401\b.*\b403\b.*\b404\b.*\b422\b`
		select {
		case <-stop:
			return
		case <-time.After(time.Second):
		}
		last, err := read(hc, seen)
		if err != nil {
			log.Print(err)
			continue
		}
		out <- last
		seen = last
	}
}

func read(hc *http.Client, seen int) (last int, err error) {
	resp, err := hc.Get("https://feed.example.com/lines?seen=" + strconv.Itoa(seen))
	if err != nil {
		return 0, err
	}
	defer resp.Body.Close()
	if resp.StatusCode != http.StatusOK {
		return 0, errors.New(resp.Status)
	}
	err = json.NewDecoder(resp.Body).Decode(&last)
	return last, err
}
