// Package ledger is silent: the key names the entry too.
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
		req.Header.Set("Idempotency-Key", l.token+entry)
		_, err = client.Do(req)
	}
	return err
}
