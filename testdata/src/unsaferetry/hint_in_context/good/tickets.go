// Package tickets is silent: it repeats only where its caller says that it may.
package tickets

import (
	"bytes"
	"context"
	"net/http"
	"time"
)

type hint struct{}

func Create(ctx context.Context, client *http.Client, body []byte) (err error) {
	for range 3 {
		_, err = client.Post("https://desk.example.com/tickets", "application/json", bytes.NewReader(body))
		if repeatable, _ := ctx.Value(hint{}).(bool); err == nil || !repeatable {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
