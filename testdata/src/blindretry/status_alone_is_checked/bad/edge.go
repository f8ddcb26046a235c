// Package edge goes on asking for content that it is refused.
package edge

import (
	"context"
	"io"
	"net/http"
	"time"
)

func CheckEdge(ctx context.Context, client *http.Client, page io.Writer) error {
	for { // want `GET /front is retried by the loop in CheckEdge even after 400`
		resp, err := client.Get("https://edge.example.com/front")
		if err == nil {
			io.Copy(page, resp.Body)
			if resp.Body.Close(); resp.StatusCode == http.StatusOK {
				return nil
			}
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(time.Second):
		}
	}
}
