// Package feed copies a feed to its end, and repeats a failed read at once.
package feed

import (
	"context"
	"encoding/json"
	"log"
	"net/http"
	"strconv"
)

type batch struct {
	Lines []string
	Last  int
}

func Copy(ctx context.Context, hc *http.Client, out chan<- []string, end int) {
	for seen := 0; seen < end; { // want `GET /lines.*Copy`
		select {
		case <-ctx.Done():
			return
		default:
		}
		b, err := read(hc, seen)
		if err != nil {
			log.Print(err)
			continue
		}
		out <- b.Lines
		seen = b.Last
	}
}

func read(hc *http.Client, seen int) (b batch, err error) {
	resp, err := hc.Get("https://feed.example.com/lines?seen=" + strconv.Itoa(seen))
	if err != nil {
		return b, err
	}
	defer resp.Body.Close()
	err = json.NewDecoder(resp.Body).Decode(&b)
	return b, err
}
