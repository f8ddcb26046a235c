// Package files decodes a refusal, and repeats the request unchanged.
package files

import (
	"errors"
	"io"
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
	body, _ := io.ReadAll(resp.Body)
	var reason string
	return errors.Join(errors.New(resp.Status), codec.Unmarshal(body, &reason))
}

func List(codec Codec) (err error) {
	for range 3 { // want `GET /list is tried up to 3 times by the loop in`
		if err = list(codec); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
