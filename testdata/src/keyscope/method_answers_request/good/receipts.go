// Package receipts is silent: each receipt is built with its own body and key.
package receipts

import (
	"bytes"
	"net/http"
	"time"

	"github.com/gin-gonic/gin"
	"github.com/google/uuid"
)

var client = &http.Client{Timeout: time.Second}

func post(url, key string, body []byte) error {
	req, err := http.NewRequest("POST", url, bytes.NewReader(body))
	if err != nil {
		return err
	}
	req.Header.Set("Idempotency-Key", key)
	_, err = client.Do(req)
	return err
}

type Receipt struct {
	key  string
	body []byte
}

func New(body []byte) *Receipt { return &Receipt{key: uuid.NewString(), body: body} }

func (r *Receipt) Send(c *gin.Context) {
	post("https://pay.example.com/receipts", r.key, r.body)
}
