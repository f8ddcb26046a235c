// Package invites asks for one id, and sends it with every invitation.
package invites

import "net/http"

type IDs interface{ Issue() string }

func Send(hc *http.Client, ids IDs, guests []string) error {
	key := ids.Issue()
	for _, guest := range guests {
		req, err := http.NewRequest("POST", "https://mail.example.com/invitations?to="+guest, nil)
		if err != nil {
			return err
		}
		req.Header.Set("Idempotency-Key", key)
		resp, err := hc.Do(req) // want `POST /invitations.*every item`
		if err != nil {
			return err
		}
		resp.Body.Close()
	}
	return nil
}
