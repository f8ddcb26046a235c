// Package tickets repeats whatever its caller says.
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
		_, err = client.Post("https://desk.example.com/tickets", "application/json", bytes.NewReader(body)) // want `POST /tickets is tried up to 3 times by the loop in`
		if err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
