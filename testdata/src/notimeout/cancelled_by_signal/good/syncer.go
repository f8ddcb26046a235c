// Command syncer is silent: a timer ends the context.
package main

import (
	"context"
	"net/http"
	"time"
)

func main() {
	ctx, cancel := context.WithCancel(context.Background())
	go func() {
		<-time.After(time.Minute)
		cancel()
	}()
	req, _ := http.NewRequestWithContext(ctx, "GET", "https://feed.example.com/today", nil)
	http.DefaultClient.Do(req)
}
