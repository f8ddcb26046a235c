// Package files is silent: it logs in again after a refusal.
package files

import (
	"errors"
	"net/http"
	"time"
)

// Codec stands for a JSON library that is out of sight.
type Codec interface {
	Unmarshal(data []byte, v any) error
	Login() error
}

var client = &http.Client{Timeout: time.Second}

func list(codec Codec) error {
	resp, err := client.Get("https://files.example.com/list")
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	if resp.StatusCode == http.StatusOK {
		return nil
	}
	return errors.Join(errors.New(resp.Status), codec.Login())
}

func List(codec Codec) (err error) {
	for range 3 {
		if err = list(codec); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
