// Package ledger is the API that its importer retries.
package ledger

import "net/http"

//resilvet:nonidempotent
func Note(client *http.Client, item string) (string, error) {
	resp, err := client.Get("https://ledger.example.com/note?item=" + item)
	if err != nil {
		return "", err
	}
	return resp.Status, resp.Body.Close()
}
