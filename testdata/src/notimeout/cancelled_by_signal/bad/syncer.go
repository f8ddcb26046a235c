// Command syncer ends its context only when the process is told to stop.
package main

import (
	"context"
	"net/http"
	"os"
	"os/signal"
)

func main() {
	ctx, cancel := context.WithCancel(context.Background())
	stop := make(chan os.Signal, 1)
	signal.Notify(stop, os.Interrupt)
	go func() {
		<-stop
		cancel()
	}()
	req, _ := http.NewRequestWithContext(ctx, "GET", "https://feed.example.com/today", nil)
	http.DefaultClient.Do(req) // want `GET /today can wait for ever`
}
