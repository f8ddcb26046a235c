// Package weather is part of a tree that is silent: the transport keeps the built breaker; only the executor and timeout are made for each round trip.
package weather

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"time"

	"example.com/cases/policyscope/transport_builds_from_builder/good/edge"
)

var client = &http.Client{Timeout: 10 * time.Second, Transport: edge.New(http.DefaultTransport)}

func Forecast(ctx context.Context, city string) ([]byte, error) {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, "https://weather.example/"+city, nil)
	if err != nil {
		return nil, err
	}
	resp, err := client.Do(req)
	if err != nil {
		return nil, err
	}
	defer resp.Body.Close()
	if resp.StatusCode >= 500 {
		return nil, fmt.Errorf("upstream answered %s", resp.Status)
	}
	return io.ReadAll(resp.Body)
}
