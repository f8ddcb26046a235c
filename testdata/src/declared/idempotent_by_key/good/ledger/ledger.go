// Package ledger is the API that its importer retries.
package ledger

import (
	"net/http"
	"strings"
)

//resilvet:idempotent ref
func Note(client *http.Client, ref, item string) (string, error) {
	resp, err := client.Post("https://ledger.example.com/notes", "text/plain", strings.NewReader(ref+item))
	if err != nil {
		return "", err
	}
	return resp.Status, resp.Body.Close()
}
