// Package ads is silent: each request has its own key.
package ads

import (
	"net/http"

	"github.com/google/uuid"
)

func post(url, key string) error {
	req, err := http.NewRequest("POST", url, nil)
	if err != nil {
		return err
	}
	req.Header.Set("Idempotency-Key", key)
	_, err = http.DefaultClient.Do(req)
	return err
}

func Create() error {
	key := uuid.NewString()
	if err := post("https://ads.example.com/audiences", key); err != nil {
		return err
	}
	return post("https://ads.example.com/audiences/sync", key+"-sync")
}
