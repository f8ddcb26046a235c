// Package feed is silent: a consumer that only its context ends is no retry.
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

func Follow(ctx context.Context, hc *http.Client, out chan<- []string) {
	for seen := 0; ; {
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
