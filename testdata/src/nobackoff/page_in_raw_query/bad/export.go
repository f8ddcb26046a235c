// Package export asks for the same page again at once.
package export

import (
	"context"
	"errors"
	"io"
	"log"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: 5 * time.Second}

func Export(ctx context.Context, w io.Writer) error {
	req, err := http.NewRequestWithContext(ctx, "GET", "https://shop.example.com/orders", nil)
	if err != nil {
		return err
	}
	for page := range 5 { // want `GET /orders`
		req.URL.RawQuery = "page=0"
		resp, err := client.Do(req)
		if err != nil {
			log.Print(page, err)
			continue
		}
		defer resp.Body.Close()
		_, err = io.Copy(w, resp.Body)
		return err
	}
	return errors.New("no page could be read")
}
