// Package ledger makes one key when its driver opens it.
package ledger

import (
	"net/http"
	"strings"

	"github.com/google/uuid"
)

type Driver struct{}

type Ledger struct {
	token   string
	options []string
}

func (Driver) Open(verbose bool) *Ledger {
	var options []string
	if verbose {
		options = append(options, "verbose")
	}
	return &Ledger{token: uuid.NewString(), options: options}
}

func (l *Ledger) Add(client *http.Client, entry string) error {
	req, err := http.NewRequest("POST", "https://ledger.example.com/entries", strings.NewReader(entry))
	if err == nil {
		req.Header.Set("Idempotency-Key", l.token)
		_, err = client.Do(req) // want `POST /entries has the key Idempotency-Key, which is made once and shared`
	}
	return err
}
