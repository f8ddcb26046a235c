// Command monitor hands its method to callers out of sight.
package main

import (
	"context"
	"log"
	"net/http"
	"time"
)

type checker interface{ Check(context.Context) error }

type site struct{ client *http.Client }

func (s *site) Check(ctx context.Context) error {
	req, err := http.NewRequestWithContext(ctx, http.MethodHead, "https://shop.example.com", nil)
	if err != nil {
		return err
	}
	resp, err := s.client.Do(req)
	if err != nil {
		return err
	}
	return resp.Body.Close()
}

func main() {
	var c checker = &site{&http.Client{}} // want `http\.Client has no timeout`
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	log.Print(c, ctx)
}
