// Package billing is silent: the key is drawn before the retry.
package billing

import (
	"math/rand"
	"net/http"
	"time"
)

var source = rand.NewSource(time.Now().UnixNano())

func letters(n int) string {
	b := make([]byte, n)
	for i := range b {
		b[i] = byte('a' + source.Int63()%26)
	}
	return string(b)
}

func Charge() (err error) {
	key := letters(24)
	for range 3 {
		req, _ := http.NewRequest("POST", "https://pay.example.com/charges", nil)
		req.Header.Set("Idempotency-Key", key)
		if _, err = http.DefaultClient.Do(req); err == nil {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
