// Package invites is silent: it asks for an id for each invitation.
package invites

import "net/http"

type IDs interface{ Issue() string }

func Send(hc *http.Client, ids IDs, guests []string) error {
	for _, guest := range guests {
		req, err := http.NewRequest("POST", "https://mail.example.com/invitations?to="+guest, nil)
		if err != nil {
			return err
		}
		req.Header.Set("Idempotency-Key", ids.Issue())
		resp, err := hc.Do(req)
		if err != nil {
			return err
		}
		resp.Body.Close()
	}
	return nil
}
